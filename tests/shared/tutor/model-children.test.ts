/** What the judge says of each kind of child. Each plays through the page's own Round. */
import { describe, expect, test } from 'vitest';
import { checkEntry } from '../../../shared/journal/check.ts';
import { stepsIn } from '../../../shared/journal/steps.ts';
import { sumMeant } from '../../../shared/journal/sum-meant.ts';
import { factFrom } from '../../../shared/mazes/facts.ts';
import { thoseThatAre } from '../../../shared/tutor/facts.ts';
import { effortOf, judgeGame, percentRight } from '../../../shared/tutor/judge-game.ts';
import { judge } from '../../../shared/tutor/judge.ts';
import { trickyMaze } from '../../../shared/tutor/next.ts';
import { trickyOrder } from '../../../shared/tutor/practice.ts';
import { ModelChild } from '../../support/model-child.ts';
import { MODEL_CHILDREN, guessing, hinting, missing, tracing } from '../../support/model-children.ts';
import { namingMeasures, slowMeasures } from '../../support/tutor-measures.ts';

const TASK = { name: 'times-7', task: 'class-1' };

async function judged(kind, count = 12) {
  const all = [];
  for (let seed = 0; seed < count; seed++) {
    const { entries } = await MODEL_CHILDREN[kind](seed);
    all.push({ ...judge(entries), effort: effortOf(entries), entries });
  }
  return all;
}

/** A child for whom 7x8 is tricky, and who from now on slips no more. */
async function withWeakFact(seed = 0) {
  const child = await MODEL_CHILDREN.staysPut(seed);
  return Object.assign(child, { slipsBefore: () => [] });
}

const statesOf = ({ entries }) =>
  Object.entries(judge(entries).facts).map(([fact, { state }]) => `${fact} ${state}`);

test('one who makes no slip is done, and all right', async () => {
  for (const { effort, needsHelp, isGuessing } of await judged('flawless', 3)) {
    expect(effort).toEqual({ tried: 3, counted: 3, helped: 0, guessed: 0, givenUp: 0, right: 99, wrong: 0 });
    expect([needsHelp, isGuessing]).toEqual([false, false]);
  }
});

describe('help', () => {
  test.each(['tracer', 'hinted'])(
    'the mazes of a %s child are helped, and count for nothing',
    async (kind) => {
      for (const { effort, facts, factors } of await judged(kind, 3)) {
        expect(effort).toMatchObject({ tried: 3, counted: 0, helped: 3, right: 0 });
        expect([facts, factors]).toEqual([{}, {}]);
      }
    },
  );

  test.each([tracing, hinting])('no amount of help (%#) mends a tricky fact', async (turn) => {
    const child = await withWeakFact();
    const before = statesOf(child);
    for (let maze = 0; maze < 6; maze++) await child.play({ facts: ['7x8'] }, turn);
    expect(before).toContain('7x8 tricky');
    expect(statesOf(child)).toEqual(before);
  });

  test.each([
    [1, true],
    [16, true],
    [17, false],
  ])('with hints at %i of 33 steps, whether the maze counts is %s', async (hints, counts) => {
    const child = new ModelChild(1, { slipRate: 0 }, 1);
    const entry = await child.play(TASK, () =>
      child.run.steps.length < hints ? hinting(child) : child.step(),
    );
    expect(judgeGame(entry)).toMatchObject({ isHelped: true, counts, right: 33 - hints });
  });

  test("the lesson's hand tests no fact, but its steps are the child's own", async () => {
    const child = new ModelChild(
      1,
      missing(() => true),
      1,
    );
    for (let maze = 0; maze < 2; maze++) await child.play({ ...TASK, aids: { handSteps: 99 } });
    expect(effortOf(child.entries)).toMatchObject({ counted: 2, helped: 0, right: 66 });
    child.slipsBefore = () => [];
    for (let maze = 0; maze < 8; maze++) await child.play({ ...TASK, aids: { handSteps: 99 } });
    expect(new Set(Object.values(judge(child.entries).facts).map(({ state }) => state))).toEqual(
      new Set(['met']),
    );
  });
});

describe('guessing', () => {
  test('one who taps at random in two mazes of three has their true share, and is guessing', async () => {
    for (const { entries, effort, isGuessing } of await judged('guesser')) {
      expect([effort.right, effort.wrong]).toEqual([99, entries[1].slips + entries[2].slips]);
      expect(percentRight(effort)).toBeLessThan(70);
      expect(isGuessing).toBe(true);
    }
  });

  test('guesses make no fact secure, and do not bury a real weak one', async () => {
    const child = await withWeakFact();
    const before = statesOf(child);
    for (let maze = 0; maze < 5; maze++)
      await child.play(TASK, () =>
        child.round.hand.moves.length < 150 ? child.tapAtRandom() : child.round.end(),
      );
    expect(statesOf(child)).toEqual(before);
    expect(judge(child.entries)).toMatchObject({ isGuessing: true, trickyFacts: ['7x8'], tricky: [] });
  });

  test('it is the latest games that tell', async () => {
    const child = new ModelChild(1, { slipRate: 0 }, 12);
    const said = [];
    for (const turn of [guessing, undefined]) {
      for (let maze = 0; maze < 6; maze++) await child.play(TASK, turn);
      said.push(judge(child.entries).isGuessing);
    }
    expect(said).toEqual([true, false]);
  });

  test('one who slips often, but only onto rivals, needs help with named facts, however fast they tap', async () => {
    for (const { effort, needsHelp, trickyFacts } of await judged('lacksTable')) {
      expect([effort.guessed, effort.counted, needsHelp]).toEqual([0, 3, true]);
      expect(trickyFacts).toEqual(expect.arrayContaining(['6x7', '7x8', '7x9']));
    }
    const hasty = new ModelChild(1, { isUnknown: () => true, slipRate: 0 }, 12);
    hasty.wait = () => (hasty.run.game.elapsedMs += 450);
    for (let maze = 0; maze < 30; maze++) await hasty.play(TASK);
    expect(effortOf(hasty.entries).guessed).toBe(0);
    expect(thoseThatAre(judge(hasty.entries).facts, 'secure')).toEqual([]);
  });
});

test('walking back to check does not hide a weak fact', async () => {
  for (const kind of ['walksBack', 'staysPut'])
    for (const { trickyFacts, needsHelp } of await judged(kind))
      expect([trickyFacts, needsHelp]).toEqual([['7x8'], true]);
});

test('one who gives up five times has tried five times, and needs help', async () => {
  for (const { effort, needsHelp } of await judged('givesUp')) {
    expect(effort).toMatchObject({ tried: 5, counted: 0, givenUp: 5, wrong: 35 });
    expect([effort.right > 30, needsHelp]).toEqual([true, true]);
  }
});

test('leaving mazes that went well is no call for help', async () => {
  const child = new ModelChild(1, { slipRate: 0 }, 1);
  for (let maze = 0; maze < 3; maze++)
    await child.play(TASK, () => (child.run.steps.length < 4 ? child.step() : child.round.end()));
  expect(judge(child.entries).needsHelp).toBe(false);
});

test('one who lacks only the table is not blamed for plus, nor called a guesser', async () => {
  const all = await judged('knowsOnlyPlus', 60);
  expect(all.filter(({ tricky }) => tricky.length).length).toBeLessThanOrEqual(6);
  expect(all.filter(({ needsHelp, isGuessing }) => needsHelp && !isGuessing)).toHaveLength(60);
});

test('a wrong number that is tapped twice, 120 ms apart, is one slip', async () => {
  for (const { entries, effort } of await judged('doubleTapper', 3))
    expect([entries[0].slips, effort.wrong]).toEqual([1, 1]);
});

test('whatever fact can be tricky can be asked, and mended', async () => {
  const entries = Array.from({ length: 12 }, (_, place) => place + 1);
  for (const fact of new Set(
    entries.slice(1).flatMap((table) => entries.map((entry) => factFrom(entry, table))),
  )) {
    const child = new ModelChild(1, { slipRate: 0 });
    const answers = [0, 1].map(() => ({
      pair: fact.split('x').map(Number),
      answer: 0,
      ms: 1000,
      isTimed: true,
    }));
    for (const answer of answers)
      child.entries.push(checkEntry({ id: `${child.entries.length}`, child: 'c', at: 0, day: 0 }, [answer]));
    expect(judge(child.entries).trickyFacts).toEqual([fact]);
    for (let maze = 0; maze < 6 && judge(child.entries).trickyFacts.length; maze++)
      await child.play({ facts: trickyOrder(judge(child.entries)).facts, size: { width: 6, height: 8 } });
    expect([fact, judge(child.entries).trickyFacts]).toEqual([fact, []]);
  }
});

test.each([
  ['within-20', /^[+-][1-5]$/],
  ['count-25', /^[+-]25$/],
  ['within-100', /^[+-]\d\d$/],
  ['tens', /^[+-]10?$/],
])('a tricky sum of %s can be asked, and mended', async (name, sum) => {
  const child = new ModelChild(1, {}, 3);
  const fitsSum = (cell) => sumMeant(child.run.maze, child.run.game.cursor, cell);
  child.slipsBefore = () => (child.draw(2) ? child.refused().filter(fitsSum).slice(0, 1) : []);
  for (let maze = 0; maze < 30 && !judge(child.entries).tricky.length; maze++) await child.play({ name });
  expect(judge(child.entries).tricky[0]).toMatch(sum);
  Object.assign(child, { slipsBefore: () => [], pool: 50 });
  for (let maze = 0; maze < 9 && judge(child.entries).tricky.length; maze++)
    await child.play(trickyOrder(judge(child.entries)));
  expect(judge(child.entries).tricky).toEqual([]);
});

test('unknown facts are named within five mazes, with few false alarms, and dropped once learnt', async () => {
  const { named, falseAlarms, stillTricky } = await namingMeasures(80, [7], 1);
  expect(named).toBeGreaterThanOrEqual(0.9);
  expect(falseAlarms).toBeLessThanOrEqual(0.2);
  expect(stillTricky).toBeLessThanOrEqual(0.1);
});

test('knowing the table makes it secure', async () => {
  const child = new ModelChild(1, { slipRate: 0 }, 12);
  for (let maze = 0; maze < 8; maze++) await child.play(TASK);
  expect(thoseThatAre(judge(child.entries).facts, 'secure')).toEqual(
    expect.arrayContaining(['6x7', '7x7', '7x8', '7x9', '7x12']),
  );
});

describe('a child who is right, but takes 9 s over three facts', () => {
  test('has them named within five mazes with doors, and no others', async () => {
    const { named, others } = await slowMeasures(40, 5);
    expect(named).toBeGreaterThanOrEqual(0.9);
    expect(others).toBe(0);
  });

  test('is asked them again at doors, until they are quick', async () => {
    const child = new ModelChild(1, { slipRate: 0, secondsToType: (fact) => (fact === '7x8' ? 9 : 3) }, 5);
    for (let maze = 0; maze < 3; maze++) await child.play({ ...TASK, twist: 'doors' });
    expect(judge(child.entries).facts['7x8']).toMatchObject({
      speed: 'slow',
      seconds: expect.closeTo(9.4, 0),
    });
    child.secondsToType = () => 3;
    const asked = await child.play(trickyMaze(child.entries, child.day));
    expect(
      stepsIn(asked).filter(({ isTyped, from, answer }) => isTyped && [from, answer].includes(56)),
    ).not.toEqual([]);
    if (trickyMaze(child.entries, child.day)) await child.play(trickyMaze(child.entries, child.day));
    expect(judge(child.entries).facts['7x8'].speed).toBe('quick');
  });
});
