import { describe, expect, test } from 'vitest';
import { Spoiled } from '../../../shared/engine/game.ts';
import { stepsIn } from '../../../shared/journal/steps.ts';
import { pairOf } from '../../../shared/mazes/facts.ts';
import { makeMaze } from '../../../shared/topics/make-maze.ts';
import { STAGES } from '../../../shared/topics/stages.ts';
import { judge } from '../../../shared/tutor/judge.ts';
import { easierMaze, nextMaze } from '../../../shared/tutor/next.ts';
import { BEYOND, REVIEW, isYoung, pathOf } from '../../../shared/tutor/path.ts';
import { penaltyFor, recitalIn } from '../../../shared/tutor/seed-choice.ts';
import { puzzleOf } from '../../../web/puzzles.ts';
import { game } from '../../support/journals.ts';
import { ModelChild } from '../../support/model-child.ts';
import { guessing, missing, tracing } from '../../support/model-children.ts';
import { JOURNEYS, journey } from '../../support/tutor-measures.ts';

const RESULTS = {
  W: {},
  O: { spoiled: Spoiled.BySlips, slips: 1 },
  T: { spoiled: Spoiled.BySlips, slips: 2 },
  S: { spoiled: Spoiled.BySlips, slips: 6 },
  H: { spoiled: Spoiled.ByHint },
  L: { isFinished: false },
  G: { isFinished: false, slips: 4 },
};

const entry = (at, more) =>
  game(`g${at}`, 'c', at, { steps: '', sums: undefined, facts: undefined, ...more });

/**
 * W is a win; O, T and S have one, two and six slips; H has a hint; L was left, and G given up after slips.
 * A small letter is for the easier maze.
 */
function played(letters, child = {}, entries = []) {
  for (const letter of letters) {
    const { stage, isEasier } =
      letter in RESULTS ? nextMaze(child, entries, 0) : easierMaze(child, entries, true);
    entries.push(entry(entries.length, { stage, topic: stage, isEasier, ...RESULTS[letter.toUpperCase()] }));
  }
  return entries;
}

function after(letters, child = {}) {
  const { here, easier } = pathOf(child, played(letters, child));
  return [here.topic, easier?.topic].join(' ').trim();
}

describe('stages', () => {
  test('the first three mazes are lessons, in which the hand does less and less', () => {
    const mazes = ['', 'W', 'WW', 'WWW'].map((letters) => nextMaze({}, played(letters), 0));
    expect(mazes.map(({ stage, aids }) => [stage, aids.isLesson, aids.hasDots, aids.handSteps])).toEqual([
      ['add-1', true, true, 99],
      ['add-1', true, true, 2],
      ['add-1', true, true, 1],
      ['take-1', false, true, 0],
    ]);
  });

  test('a stage takes three accurate wins, which need not be in a row', () => {
    expect(['WSHLW', 'WSHLWW'].map((letters) => after(letters))).toEqual(['add-1', 'take-1']);
  });

  test('on the shortest routes one slip is forgiven, and two are not', () => {
    expect(['OOO', 'OOT'].map((letters) => after(letters))).toEqual(['take-1', 'add-1']);
  });

  test('age places a child, also when it is given after a first maze', () => {
    const topics = [0, 5, 6, 7, 8, 9, 10].map((age) => pathOf({ age }, played('W')).here.topic);
    expect(topics).toEqual(['add-1', 'add-1', 'within-10', 'tens', 'times-3', 'times-6', 'times-6-7-9']);
  });

  test('a child is young by their age, or else by their place on the path', () => {
    const linked = [entry(0, { topic: 'easy' })];
    expect([
      isYoung({ age: 7 }, []),
      isYoung({ age: 8 }, []),
      isYoung({}, played('W')),
      isYoung({}, linked),
    ]).toEqual([true, false, true, false]);
  });

  test('two hard games, finished or not, bring an offer of the stage before, and then the path goes on', () => {
    expect(['WWWSLL', 'WWWSS', 'WWWGG', 'WWWSSw'].map((letters) => after(letters))).toEqual([
      'take-1',
      'take-1 add-1',
      'take-1 add-1',
      'take-1',
    ]);
  });

  test('a child who was placed too high is offered the year before, or asks for it, and stays there', () => {
    const stages = ['SS', 'SSwWW', 'SSsS', 'w'].map((letters) => after(letters, { age: 9 }));
    expect(stages).toEqual(['times-6 times-3', 'hundreds', 'times-3 tens', 'times-3']);
    expect(easierMaze({ age: 9 }, [])).toBeUndefined();
  });

  test('two released stars count as a stage, and one does not', () => {
    const withStars = (stars) => pathOf({}, [{ type: 'log', progress: { stars } }]);
    expect(withStars({ starter: 3, 'table-5': 2, 'table-8': 1 })).toMatchObject({
      here: { topic: 'crossing-ten' },
      passed: ['within-20', 'times-5'],
    });
  });

  test("wins in a handheld's table count for its stage", () => {
    expect(
      pathOf(
        {},
        [0, 1, 2].map((at) => entry(at, { topic: 'table-7' })),
      ).passed,
    ).toEqual(['times-7']);
  });

  test('nothing is taken away by bad games, or by another age', () => {
    expect(pathOf({ age: 9 }, played('SSsSS', {}, played('WWWWWW'))).passed).toEqual(['add-1', 'take-1']);
  });
});

describe("a table's stage", () => {
  const sixes = (at, steps = '', more = {}) =>
    entry(at, { stage: 'times-6', topic: 'times-6', steps, ...more });
  const slipsAt = (...entries) => entries.map((other) => `${other}x6a1=${other * 6 + 1} x6b1`).join(' ');
  const thrice = (steps) => [0, 1, 2].map((at) => sixes(at, steps));
  const isPassed = (entries) => pathOf({ age: 9 }, entries).passed.includes('times-6');

  test('may leave one tricky fact, but not two, which Play then asks until they are mended', () => {
    expect(
      [slipsAt(7), slipsAt(7, 8), `${slipsAt(7)} 9x8a1=71 x8b1`].map((steps) => isPassed(thrice(steps))),
    ).toEqual([true, false, true]);
    const entries = [...thrice(slipsAt(7, 8)), sixes(3, '', { stage: REVIEW, topic: undefined })];
    expect(nextMaze({ age: 9 }, entries, 0)).toMatchObject({
      stage: 'times-6',
      facts: ['6x7', '6x8', '2x3', '2x4', '2x5'],
    });
    expect(
      isPassed([...entries, sixes(4, '7x6b1 /6b1 x6b1 /6b1 x6b1', { stage: REVIEW, topic: undefined })]),
    ).toBe(true);
  });

  test('so may a stage of several tables', () => {
    const mixed = (steps) => [0, 1, 2].map((at) => sixes(at, steps, { stage: 'times-6-7-9' }));
    expect([slipsAt(7), slipsAt(7, 8)].map((steps) => pathOf({ age: 10 }, mixed(steps)).passed)).toEqual([
      ['times-6-7-9'],
      [],
    ]);
  });

  test('stays passed when its facts turn tricky later', () => {
    expect(isPassed([...thrice(''), ...[3, 4].map((at) => sixes(at, slipsAt(7, 8, 9)))])).toBe(true);
  });

  test('is passed after nine mazes all the same, and the facts come along, in every third maze', async () => {
    const child = new ModelChild(1, { age: 9, ...missing((fact) => ['6x7', '6x8', '6x9'].includes(fact)) });
    while (!isPassed(child.entries)) await child.playNext();
    expect(child.entries).toHaveLength(9);
    // Two of these are bridges, from counting in 25s to a maze of facts.
    for (let maze = 0; maze < 11; maze++) await child.playNext();
    const reviews = child.entries.slice(9).filter(({ kind }) => kind.name === 'tricky');
    expect(reviews).toHaveLength(3);
    for (const review of reviews)
      expect(stepsIn(review).some(({ from, answer }) => [from, answer].includes(42))).toBe(true);
    child.entries.slice(1).forEach(({ twist }, place) => expect(twist).not.toBe(child.entries[place].twist));
  });

  test('also when its wins came from a task', async () => {
    const child = new ModelChild(1, { age: 9, ...missing((fact) => ['6x7', '6x8'].includes(fact)) }, 2);
    for (let maze = 0; maze < 3; maze++) await child.play({ name: 'times-6', task: 'class-1' });
    for (let maze = 0; maze < 6; maze++)
      await child.play({ ...nextMaze(child, child.entries, 0), penalty: undefined });
    expect([child.entries.slice(0, 8), child.entries].map(isPassed)).toEqual([false, true]);
  });

  test.each([tracing, guessing])(
    'is not passed by nine mazes that were traced or guessed (%#)',
    async (turn) => {
      const child = new ModelChild(1, { age: 9, slipRate: 0 }, 1);
      for (let maze = 0; maze < 9; maze++) await child.play({ name: 'table-6', stage: 'times-6' }, turn);
      expect(isPassed(child.entries)).toBe(false);
    },
  );

  test('a mended fact brings a review when it is due, and one slip brings none', () => {
    const mended = [sixes(0, slipsAt(7), { day: 1 }), sixes(1, '7x6b1 /6b1 x6b1 /6b1', { day: 1 })];
    expect([3, 4].map((day) => nextMaze({ age: 9 }, mended, day).stage)).toEqual(['times-6', REVIEW]);
    expect(nextMaze({ age: 9 }, mended.slice(0, 1), 9).stage).toBe('times-6');
  });

  test('slow facts come back at doors, with no button', async () => {
    const child = new ModelChild(2, {
      age: 9,
      slipRate: 0,
      secondsToType: (fact) => (pairOf(fact ?? '').includes(6) ? 9 : 3),
    });
    for (let maze = 0; maze < 8; maze++) await child.playNext();
    const reviews = child.entries.filter(({ stage }) => stage === REVIEW);
    expect(new Set(reviews.map(({ twist }) => twist))).toEqual(new Set(['doors']));
    expect(judge(child.entries).slowFacts.length).toBeGreaterThan(2);
  });
});

const { child: flawless } = await journey({ firstRate: 0 }, 1);
for (let maze = 0; maze < 9; maze++) await flawless.playNext();
const { child: lacking } = await journey({ ...JOURNEYS['lacking three facts a table'], age: 8 }, 0);
const tables = STAGES.filter(({ topic }) => /^times-(\d|all)/.test(topic));
const wayOf = ({ entries }) => ({
  entries,
  pairs: entries.slice(1).map((next, place) => [entries[place], next]),
  of: ({ topic }) => entries.filter(({ stage }) => stage === topic),
});

describe.each([
  ['makes no slip', flawless],
  ['lacks three facts of each table, and so has reviews', lacking],
])('from maze to maze, for a child who %s', (_, child) => {
  const { pairs, of } = wayOf(child);

  test('a route grows by half at most, and gains two rules at most', () => {
    for (const [last, next] of pairs) {
      expect(next.length - 1).toBeLessThanOrEqual(1.5 * (last.length - 1));
      expect(next.rules.split(' ').length).toBeLessThanOrEqual(last.rules.split(' ').length + 2);
    }
  });

  test('from the second table on, at most 30% of a stage’s facts are recital', () => {
    for (const stage of tables.slice(1).filter((table) => of(table).length)) {
      const facts = of(stage).flatMap(({ code }) => recitalIn(makeMaze({ code }).maze));
      expect(facts.filter(Boolean).length / facts.length).toBeLessThanOrEqual(0.3);
    }
  });

  test('two table mazes in a row share no run of more than five sums', () => {
    const runsOf = ({ code }) => {
      const { cells, route } = makeMaze({ code }).maze;
      const numbers = Array.from(route, (cell) => cells[cell]);
      return numbers.slice(6).map((_, start) => numbers.slice(start, start + 7).join());
    };
    for (const [last, next] of pairs.filter((pair) => pair.every(({ rules }) => rules.includes('x')))) {
      const runs = [...new Set(runsOf(last)), ...new Set(runsOf(next))];
      expect(new Set(runs).size).toBe(runs.length);
    }
  });
});

describe('the whole path of a child who makes no slip', () => {
  const child = flawless;
  const { entries, pairs, of } = wayOf(child);

  test('takes three mazes a stage, earns every prize, and goes on with a mix', () => {
    expect(STAGES.map((stage) => of(stage).length)).toEqual(STAGES.map(() => 3));
    expect(pathOf(child, entries).passed).toHaveLength(STAGES.length);
    const beyond = of({ topic: BEYOND });
    for (const part of [({ topic }) => topic, ({ kind }) => kind.size, ({ twist }) => twist])
      expect(new Set(beyond.map(part)).size).toBeGreaterThanOrEqual(4);
  });

  test('only Year 1 has no clock', () => {
    for (const stage of [STAGES[0], STAGES[6], STAGES[7]]) {
      const before = entries.slice(0, entries.indexOf(of(stage)[0]));
      expect(nextMaze({}, before, 0).aids.hasNoClock).toBe(stage.year === 1);
    }
  });

  test('twists come one at a time, in the first fifteen mazes, and then no two in a row are alike', () => {
    const firsts = ['gems', 'key', 'doors'].map((name) => entries.findIndex(({ twist }) => twist === name));
    expect([firsts[0] > 5, firsts[1] > firsts[0] + 1, firsts[2] > firsts[1] + 1, firsts[2] < 15]).toEqual([
      true,
      true,
      true,
      true,
    ]);
    expect(pairs.slice(firsts[0]).filter(([last, next]) => last.twist === next.twist)).toEqual([]);
  });

  test('every second maze of a table has doors', () => {
    for (const stage of tables)
      expect(of(stage).map(({ twist }) => twist === 'doors')).toEqual([false, true, false]);
  });

  test('a school year of such games, three a day, takes under 1 MB', () => {
    expect((JSON.stringify(entries).length / entries.length) * 3 * 190).toBeLessThan(1e6);
  });
});

test('Play leaves out a twist or a fact that has no room, and a link says why it cannot', async () => {
  const facts = { facts: ['3x8', '10x12', '7x9', '2x8'], size: { width: 4, height: 4 }, seed: 1 };
  expect(await puzzleOf(facts)).toEqual({ key: 'noMaze' });
  expect(await puzzleOf({ ...facts, stage: REVIEW })).toMatchObject({ kind: { name: 'tricky' } });
  expect(await puzzleOf({ name: 'add-1', twist: 'key' })).toEqual({ key: 'noRoomForTwist' });
  expect(await puzzleOf({ name: 'add-1', twist: 'key', task: 'class-1' })).toMatchObject({
    topic: 'add-1',
    twist: undefined,
  });
});

test('of the seeds, one is preferred whose doors ask the slow facts', () => {
  const made = makeMaze({ facts: ['7x8'], twist: 'doors', seed: 1 });
  const costOf = (late) => penaltyFor(undefined, late)(made) - penaltyFor(undefined, [])(made);
  const without = { ...made, maze: { ...made.maze, doors: [] } };
  expect([costOf(['7x8']), costOf(['3x4']), penaltyFor(undefined, ['7x8'])(without)]).toEqual([0, 0, 0.01]);
});

test('of the seeds, one is taken that does not repeat the last maze', async () => {
  const child = new ModelChild(1, { age: 9, slipRate: 0 });
  const { code } = await child.play({ name: 'times-7', stage: 'times-7' });
  const { penalty } = nextMaze(child, child.entries, 0);
  const fresh = nextMaze(child, [{ ...child.entries[0], steps: '' }], 0);
  expect(penalty(makeMaze({ code }))).toBeGreaterThan(fresh.penalty(makeMaze({ code })) + 10);
});
