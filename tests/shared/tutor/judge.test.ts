/** The judge's rules, one by one, on entries that are written out. */
import { describe, expect, test } from 'vitest';
import { checkEntry } from '../../../shared/journal/check.ts';
import { standingOf } from '../../../shared/journal/standing.ts';
import { judgeGame } from '../../../shared/tutor/judge-game.ts';
import { judge } from '../../../shared/tutor/judge.ts';
import { dueFacts, trickyOrder } from '../../../shared/tutor/practice.ts';
import { progressOf } from '../../../shared/tutor/progress-of.ts';
import { child, game } from '../../support/journals.ts';

const released = (day, facts, sums = {}, more = {}) =>
  game(`g${day}`, 'c', day, { day, facts, sums, length: 20, ...more });
const stepped = (day, steps, more) =>
  released(day, undefined, undefined, { steps, sums: undefined, ...more });
const log = (progress) => ({
  type: 'log',
  id: 'l',
  child: 'c',
  at: 0,
  replaces: [],
  progress: { games: 1, stars: {}, records: [], sums: {}, tricky: [], ...progress },
});
const tallyOf = (known) => Object.entries(known).map(([key, { right, wrong }]) => [key, right, wrong]);

describe('counting', () => {
  test('times and divide, either way round, are one fact, and a product beyond the tables is none', () => {
    expect(tallyOf(judge([stepped(1, '8x7b1 /8b1=9 /8b1 14x3b1=41 x3b1')]).facts)).toEqual([['7x8', 2, 1]]);
  });

  test('of several slips from one number, all are in the share, but only the first is blamed', () => {
    const entry = stepped(1, '8x7a1=54 x7a1=63 a1=3 x7b1');
    const [{ right, wrong }, { facts }] = [judgeGame(entry), judge([entry])];
    expect([right, wrong, tallyOf(facts)]).toEqual([1, 3, [['7x8', 1, 1]]]);
  });

  test('the step after a slip passes no test', () => {
    const games = [1, 2, 3, 4, 5, 6, 7, 8].map((day) => stepped(day, `${'6x7b1 '.repeat(9)}8a1=3 x7b1`));
    const { facts } = judge(games);
    expect([facts['6x7'].state, facts['7x8'].state]).toEqual(['secure', 'met']);
  });

  test('a test that is passed among wild slips may be luck, and proves nothing', () => {
    const stateAfter = (steps) =>
      judge([1, 2, 3, 4, 5, 6, 7, 8].map((day) => stepped(day, steps))).facts['7x8'].state;
    expect(['8x7b1 6x7a1', '8x7b1 6a1=3 x7a1'].map(stateAfter)).toEqual(['secure', 'met']);
  });

  test("a check's next question is no second try, though it starts with the same number", () => {
    expect(tallyOf(judge([stepped(1, '7x8i20=54 x9i20=61')]).facts)).toEqual([
      ['7x8', 0, 1],
      ['7x9', 0, 1],
    ]);
  });

  test('plus and minus count by whether a ten is crossed', () => {
    expect(tallyOf(judge([stepped(1, '8+4a1 6+4a1 12-4a1=9 10-4a1')]).crossingTen)).toEqual([
      ['+4', 1, 0],
      ['-4', 0, 1],
    ]);
  });
});

describe('over the days', () => {
  const clean = (day) => released(day, { '7x8': [4, 0, 4] });
  const slipped = released(0, { '7x8': [2, 2, 2] });

  test('steps that can be guessed by size never make a fact secure', () => {
    const games = [1, 2, 3, 4].flatMap((day) => [
      released(day, { '7x8': [9, 0, 0] }),
      stepped(day + 4, '8x7a1 /7a1 x7a1'),
    ]);
    expect(judge(games).facts['7x8']).toMatchObject({ right: 48, state: 'met' });
  });

  test('one slip of the finger leaves a secure fact secure', () => {
    const games = [clean(1), clean(2), clean(3), released(4, { '7x8': [1, 1, 1] })];
    expect(judge(games).facts['7x8'].state).toBe('secure');
    expect(judge([released(5, { '7x8': [1, 1, 1] }), ...games]).trickyFacts).toEqual(['7x8']);
  });

  test('a mended fact comes back after 3, 7 and 21 days, and then rests', () => {
    const games = [slipped, clean(1), clean(2)];
    for (const due of [5, 12, 33]) {
      expect([due - 1, due].map((day) => dueFacts(judge(games), day))).toEqual([[], ['7x8']]);
      games.push(clean(due));
    }
    expect(trickyOrder(judge(games), 999)).toBeUndefined();
  });

  test('the table to practise is the one that the tricky facts share, and its sums are not called secure', () => {
    const games = [released(0, { '6x7': [2, 2, 2], '7x8': [2, 2, 2] }, { x7: [90, 4], '+7': [9, 0] })];
    expect(progressOf(child('c'), games)).toMatchObject({
      next: 'times-7',
      factors: { x7: { state: 'shaky' }, '+7': { state: 'secure' } },
    });
  });

  test('a child who knows only small boards is not sent to a large one', () => {
    const orderFor = (more) => trickyOrder(judge([released(0, {}, { '+2': [5, 5] }, more)]));
    expect(trickyOrder(judge([slipped]))).toEqual({ facts: ['7x8'], size: { width: 7, height: 9 } });
    expect(orderFor({ topic: 'within-10' })).toEqual({ name: 'within-10', size: { width: 4, height: 4 } });
    expect(orderFor({ length: 34 })).toEqual({ tricky: ['+2'] });
  });

  test("a log's tricky sums are asked until games on the page mend them", () => {
    const held = log({
      tricky: ['x7', '-4'],
      sums: { '+3': { right: 8, wrong: 1 }, '+1': { right: 9, wrong: 0 } },
    });
    expect(trickyOrder(judge([held]))).toEqual({ tricky: ['x7', '-4'] });
    expect(judge([held]).factors).toMatchObject({ '+3': { state: 'shaky' }, '+1': { state: 'secure' } });
    expect(trickyOrder(judge([held, released(1, {}, { x7: [12, 0], '-4': [12, 0] })]))).toBeUndefined();
  });

  test("a sum that only a child's own maze has is never tricky, as no maze could ask it", () => {
    const { factors } = judge([released(0, {}, { '+37': [5, 5] }, { topic: undefined })]);
    expect(factors['+37'].state).toBe('shaky');
  });
});

describe('typed answers', () => {
  /** Seconds for each answer to 7 x 8, in checks of their own. "g" is by gamepad, "!" wrong, and "-" no answer. */
  const typed = (text) =>
    text.split(' ').map((word, at) => {
      const answer = word === '-' ? undefined : word.includes('!') ? 54 : 56;
      const ms = 1000 * (parseFloat(word) || 6);
      return checkEntry({ id: `${at}`, child: 'c', at, day: 1 }, [
        { pair: [7, 8], answer, ms, isTimed: !word.includes('g') },
      ]);
    });

  test.each([
    ['2', undefined, 2],
    ['2 6', 'quick', 4],
    ['2 6.1', undefined, 4.1],
    ['9 9', 'slow', 9],
    ['9 9 2', 'slow', 9],
    ['9 9 2 2', 'quick', 5.5],
    ['2 2 9', undefined, 2],
    ['2 2! 2', undefined, 2],
    ['2 2 -', undefined, 2],
    ['9g 9g', undefined, 9],
    ['2 2 9g 9g 9g', 'quick', 2],
    ['9 9 9 9 1 2 3', 'quick', 3],
  ])('after "%s" a fact is %s, at %s s', (text, speed, seconds) => {
    expect(judge(typed(text)).facts['7x8']).toMatchObject({ speed, seconds });
  });

  test('wrong answers make a fact tricky, and running out of time only shaky', () => {
    expect(['2! 2!', '- - - -'].map((text) => judge(typed(text)).facts['7x8'].state)).toEqual([
      'tricky',
      'shaky',
    ]);
  });

  test('a check has a score and counts for a task, but is no maze', () => {
    const answers = Array.from({ length: 25 }, (_, place) => ({
      pair: [7, 2 + (place % 11)],
      answer: place < 20 ? 7 * (2 + (place % 11)) : undefined,
      ms: 2000,
      isTimed: true,
    }));
    const [whole, left] = [25, 24].map((count) =>
      checkEntry({ id: 'k', child: 'c', at: 1, day: 1 }, answers.slice(0, count)),
    );
    expect(judgeGame(whole)).toMatchObject({ score: 20, wrong: 5, counts: true, isGuessing: false });
    expect(judgeGame(left).counts).toBe(false);
    expect(standingOf(child('c'), [whole])).toMatchObject({ games: 0, records: [], starTotal: 0 });
  });
});
