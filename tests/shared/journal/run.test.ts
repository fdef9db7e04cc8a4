/** One game's moves, through the page's own Round. */
import { describe, expect, test } from 'vitest';
import { Spoiled } from '../../../shared/engine/game.ts';
import { replay } from '../../../shared/journal/run.ts';
import { stepsIn } from '../../../shared/journal/steps.ts';
import { sumMeant } from '../../../shared/journal/sum-meant.ts';
import { canUndo, isDeadEnd, isShut, isStuck } from '../../../shared/journal/ways.ts';
import { withRoute } from '../../../shared/mazes/solver.ts';
import { Round } from '../../../web/maze/round.ts';
import { ModelChild } from '../../support/model-child.ts';

/** A round on these rows of numbers, whose last is the goal. */
function roundOn(rules, rows, twist = {}, aids = {}) {
  const cells = Uint8Array.from(rows.join(' ').split(/ +/), Number);
  const maze = withRoute(
    { rules, cells, width: cells.length / rows.length, height: rows.length },
    cells.length - 1,
  );
  return new Round(
    new ModelChild(0).store,
    { id: 'g', child: 'c', code: '', moves: '', ms: 0, aids },
    { ...maze, ...twist },
  );
}

/** Letters are moves, a second apart. "T56" types 56, and "9s" waits. Gives what each move did. */
function play(round, moves) {
  return moves
    .split(' ')
    .flatMap((word) => {
      round.run.game.elapsedMs += 1000 * (parseFloat(word) || 1);
      if (word.endsWith('s')) return [];
      round.move(word[0], word[1] && Number(word.slice(1)));
      return round.run.last.what;
    })
    .join(' ');
}

/** The route is 8 56 57 58 along the top and down; 7 and 6 are a side branch. */
const SEVENS = ['+1 -1 x7 /7', ['8 56 57', '7 54 58', '6 20 59']];
/** The route is 1 2 3 4 5; 4 and 7 are a dead end. */
const ONE_WAY = ['+1 +3', ['1 2 3', '4 30 4', '7 30 5']];

describe('the sum that a slip was meant for', () => {
  const meant = (rules, cells) =>
    sumMeant({ width: 2, height: 2, rules, cells: [...cells, 99], route: [0, 1] }, 0, 2);
  test.each([
    ['the one that leads on, though another comes nearer', 'x7 x8', [6, 42, 49], 'x7'],
    ['another, if only that is near', '+1 +7', [6, 7, 14], '+7'],
    ['not a plus, where the way on is a table', '+7 x7', [6, 42, 14], ''],
    ['a large sum, if the ten is wrong', '+18', [37, 55, 45], '+18'],
    ['none, if the number is far from every answer', '+1 x7', [6, 7, 20], ''],
  ])('is %s', (_, rules, cells, sum) => expect(meant(rules, cells)).toBe(sum));
});

test('an entry keeps each step with its sum, its answer, its rival and its time, and not the walking back', () => {
  const round = roundOn(...SEVENS);
  expect(play(round, 'U D 3s R U R H R D D')).toBe('edge step slip step step hint step step step');
  expect(round.entry.steps).toBe('8-1a2 x7a4=54 8x7a1 +1c2 +1a1 +1a1');
  expect(stepsIn(round.entry)[3]).toMatchObject({
    from: 56,
    sum: '+1',
    answer: 57,
    isRight: true,
    isShown: true,
    tenths: 20,
  });
});

test('a second tap on a wrong number is a slip of its own only after a moment', () => {
  const round = roundOn(...SEVENS);
  play(round, 'R D');
  for (const [ms, slips] of [
    [120, 1],
    [300, 1],
    [400, 2],
  ]) {
    round.run.game.elapsedMs += ms;
    round.move('D');
    expect(round.run.game.slips).toBe(slips);
  }
});

describe('a one-way maze', () => {
  test('the cell just left is no slip', () => {
    const round = roundOn(...ONE_WAY);
    expect(play(round, 'R L R D D')).toBe('step oneWay step step step');
    expect([round.entry.slips, stepsIn(round.entry).length]).toEqual([0, 4]);
  });

  test('Undo takes one step back and adds 5 s, and only there', () => {
    const round = roundOn(...ONE_WAY);
    play(round, 'D D');
    expect([isStuck(round.run), play(round, 'Z'), round.run.game.cursor, round.ms]).toEqual([
      true,
      'undo',
      3,
      8000,
    ]);
    expect([play(round, 'Z'), canUndo(round.run), play(round, 'Z')]).toEqual(['undo', false, 'close']);
    play(round, 'R');
    expect(round.run.steps.at(-1).tenths).toBe(40);
    expect(play(roundOn(...SEVENS), 'R Z')).toBe('step close');
  });

  test('a dead end is not given away while there is more to see, unless a hint is asked for', () => {
    const round = roundOn(...ONE_WAY);
    expect([play(round, 'D'), isStuck(round.run)]).toEqual(['step', false]);
    play(round, 'H');
    expect([round.run.hint, round.run.marked, isStuck(round.run)]).toEqual(['stuck', [], true]);
  });

  test('going back to the wrong turn goes as far back as the key needs', () => {
    const round = roundOn('+1 +3 -2', ['1 4 5', '2 30 6', '30 30 7'], { key: 3 });
    expect(play(round, 'R R D D B')).toBe('step step step locked back');
    expect(round.run.game.cursor).toBe(0);
  });
});

describe('twists', () => {
  const doors = [
    { from: 0, cell: 1, factor: 'x7' },
    { from: 3, cell: 6, factor: '-1' },
  ];

  test('a door asks, a wrong answer is a slip, and an open door is an ordinary cell', () => {
    const round = roundOn(...SEVENS, { doors });
    expect(play(round, '20s R 2s T54 T56 L R R D D')).toBe('door slip step step step step step step');
    expect(round.entry).toMatchObject({ slips: 1, steps: '8x7i30=54 x7i40 +1a1 +1a1 +1a1' });
  });

  test('a shut door is a wall from its other sides, and no rival', () => {
    const round = roundOn('x7 +1', ['8 56', '54 57'], { doors: [{ from: 3, cell: 2, factor: 'x7' }] });
    expect([play(round, 'D R D'), round.entry.steps]).toEqual(['wall step step', '8x7a2 +1a1']);
  });

  test('closing the box to think does not stop its time', () => {
    const round = roundOn(...SEVENS, { doors });
    play(round, 'R X 7s R G56');
    expect(round.run.steps).toMatchObject([{ tenths: 100, isTyped: true, isTimed: false }]);
  });

  test('the flag is locked until the key is found, and the branch to it is no dead end', () => {
    const round = roundOn(...SEVENS, { key: 6 });
    expect(play(round, 'R R D D U L L D')).toBe('step step step locked step step step step');
    expect([isDeadEnd(round.run), play(round, 'D'), round.run.last.found, isDeadEnd(round.run)]).toEqual([
      false,
      'step',
      'key',
      true,
    ]);
    play(round, 'U U R R D D');
    expect(round.entry).toMatchObject({ isFinished: true, slips: 0 });
  });

  test('a gem is optional, and counts once', () => {
    const gemsAfter = (moves, round = roundOn(...SEVENS, { gems: [6] })) =>
      play(round, moves) && round.entry.gems;
    expect(['R R D D', 'D D U D U U R R D D'].map((moves) => gemsAfter(moves))).toEqual([undefined, 1]);
  });

  test.each([
    [{ key: 6 }, 'D', [3, 6]],
    [{ gems: [6] }, 'D', [3, 6]],
    [{ doors }, 'R T56', [1, undefined]],
  ])('the hand shows a new one: %o', (twist, moves, cells) => {
    const round = roundOn(...SEVENS, twist, { showsTwist: true });
    expect([round.pointsAt(), play(round, moves) && round.pointsAt()]).toEqual(cells);
    expect(roundOn(...SEVENS, twist).pointsAt()).toBeUndefined();
  });

  test('the hand comes until a maze with that twist has been finished, and for a first task', async () => {
    const child = new ModelChild(1, {}, 1);
    const wanted = { name: 'within-20', twist: 'gems', task: 'class-1' };
    expect((await child.begin(wanted)).hand.aids).toEqual({ showsTwist: true, handSteps: 2 });
    await child.play(wanted);
    expect((await child.begin(wanted)).hand.aids).toEqual({ showsTwist: false, handSteps: 0 });
    expect((await child.begin({ ...wanted, twist: 'key' })).hand.aids.showsTwist).toBe(true);
  });
});

test('in a lesson the hand comes back after a wait or a slip, and those steps say so', () => {
  const round = roundOn(...SEVENS, {}, { isLesson: true, handSteps: 1 });
  play(round, 'R R 5s D L D');
  expect(stepsIn(round.entry).map(({ isPointed }) => isPointed)).toEqual([true, false, true, false, true]);
});

test('only the first meeting with a maze sets a record, whatever its twist', async () => {
  const child = new ModelChild(1, { slipRate: 0 });
  const { code, spoiled } = await child.play({ name: 'within-20' });
  expect([spoiled, child.round.again().run.game.spoiled]).toEqual([Spoiled.No, Spoiled.SeenBefore]);
  expect((await child.play({ code, twist: 'doors' })).spoiled).toBe(Spoiled.SeenBefore);
});

describe('hints', () => {
  test('leave their step on show, though the child goes elsewhere first', () => {
    const round = roundOn(...SEVENS);
    play(round, 'H D U R R');
    expect(round.run.steps.map(({ isShown }) => isShown)).toEqual([false, true, false]);
  });

  test('say onward on the second of two shortest routes, and back in a dead end', () => {
    const round = roundOn('+1 -1', ['1 2', '2 3']);
    play(round, `${round.maze.route[1] === 1 ? 'D' : 'R'} H`);
    expect([round.run.hint, round.run.marked, isDeadEnd(round.run)]).toEqual(['onward', [3], false]);
    const lost = roundOn(...SEVENS);
    play(lost, 'D D H');
    expect([lost.run.hint, lost.run.marked]).toEqual(['back', [3, 0]]);
  });

  test.each([
    [{ code: 'DBXFS4' }],
    [{ name: 'hard', twist: 'key' }],
    [{ name: 'master', twist: 'doors', size: { width: 9, height: 12 } }],
    [{ name: 'times-7', twist: 'key' }],
    [{ name: 'easy', twist: 'gems' }],
  ])('can be followed to the flag from anywhere in %o, and a reload changes nothing', async (wanted) => {
    for (let seed = 0; seed < 6; seed++) {
      const child = new ModelChild(seed, { slipRate: 0 }, 2);
      const round = await child.begin(wanted);
      if (wanted.code) play(round, 'D R R');
      for (let taps = 0; taps < seed * 15; taps++) {
        const door = child
          .neighbours()
          .find(
            (cell) =>
              isShut(child.run, cell) &&
              round.maze.doors.some((one) => one.cell === cell && one.from === child.run.game.cursor),
          );
        if (door !== undefined) child.step(door);
        else child.tapAtRandom();
      }
      expect(replay({ ...round.hand, ms: round.ms }, round.maze)).toEqual(round.run);
      const { slips } = round.run.game;
      for (let hints = 0; !round.entry && hints < 300; hints++) {
        round.move('H');
        if (round.run.hint === 'stuck') round.move('B');
        for (const cell of round.run.marked) child.step(cell);
      }
      expect(round.entry).toMatchObject({ isFinished: true, slips });
    }
  });
});
