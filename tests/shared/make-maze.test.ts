import { expect, test } from 'vitest';
import { coverableFacts, tablesFor } from '../../shared/mazes/fact-lists.ts';
import { factOf, isRival } from '../../shared/mazes/facts.ts';
import { misfitOnHandheld } from '../../shared/mazes/handheld.ts';
import { TOPICS, TOPIC_NAMES, properName } from '../../shared/topics/level-names.ts';
import { makeMaze, mazeOfCode } from '../../shared/topics/make-maze.ts';
import { topics } from '../../words/en/topics.ts';
import { topicTitle } from '../../words/topic-title.ts';
import { shareOf } from '../support/teaching-measures.ts';

const size = (width, height) => ({ width, height });

test('every listed topic has a maze, the same again from its code, and is marked if the handheld has it', () => {
  for (const { name } of TOPICS) {
    const made = makeMaze({ name, seed: 7 });
    expect([made.level, 'recipe' in made]).toEqual([name, TOPIC_NAMES.includes(name)]);
    expect(mazeOfCode(` ${made.code.toLowerCase().replace(/.../, '$&-')}`)).toEqual(made);
  }
});

test.each([
  ['Times 7', 'times-7', 'Whole 7 times table'],
  ['times 10, 2 & 5', 'times-2-5-10', 'Times tables 2, 5 and 10'],
  ['TIMES_4_4_3', 'times-3-4', 'Times tables 3 and 4'],
  ['count25', 'count-25', 'Count in 25s'],
  ['add 1', 'add-1', 'Add 1'],
  ['8 × 7, 7*6; 7X8', 'facts-6x7-7x8', 'Facts: 6×7, 7×8'],
  ['Facts: 56 ÷ 7', 'facts-7x8', 'Facts: 7×8'],
])('"%s" is %s', (typed, name, title) => {
  expect([properName(typed), properName(name), topicTitle(topics, name)]).toEqual([name, name, title]);
});

test.each([
  [{ name: 'times-13' }, { why: 'unknownName', text: 'times-13' }],
  [{ name: 'constructor' }, { why: 'unknownName' }],
  [{ name: '4/2' }, { why: 'unknownName' }],
  [{ name: 'times-2-3-4-5' }, { why: 'tooManyTables' }],
  [{ name: '2x3 4x5 6x7 8x9' }, { why: 'tooManyTables' }],
  [{ name: '2x7 3x7 4x7 5x7 6x7 7x7' }, { why: 'tooManyFacts', count: 6 }],
  [{ name: '6x7 7x13' }, { why: 'notAFact', text: '7x13' }],
  [{ facts: ['1x1'] }, { why: 'notAFact' }],
  [{ facts: [] }, { why: 'notAFact' }],
  [
    { name: 'add-1', size: size(4, 5) },
    { why: 'sizeOutOfRange', smallest: size(3, 3), largest: size(4, 4) },
  ],
  [
    { name: 'tens', size: size(4, 5) },
    { why: 'sizeNotOffered', sizes: [size(6, 8), size(9, 12), size(12, 16)] },
  ],
  [{ name: '2x3 7x7 7x9 3x11 12x12', size: size(4, 4), seed: 1 }, { why: 'noRoom' }],
])('%j is refused with its reason', (order, refusal) => {
  expect(makeMaze(order)).toMatchObject(refusal);
});

test.each([
  [' ', { why: 'emptyCode' }],
  ['QFAAAAOEEB', { why: 'strangeCharacter', text: 'O' }],
  ['QFAAAAAEE', { why: 'codeLength', first: 'Q', expected: 10, count: 9 }],
  ['QFAAAAAEEC', { why: 'mistypedCode' }],
  ['2FAAAAAEEC', { why: 'newerCode' }],
])('the code "%s" is refused with its reason', (code, refusal) => {
  expect(mazeOfCode(code)).toEqual(refusal);
});

test('a seed keeps its poor maze, unless only good ones are wanted', () => {
  const master = { name: 'master', seed: 451 };
  expect(makeMaze(master).code).toBe('TURAAAA');
  expect(makeMaze({ ...master, onlyGood: true }).maze.route.length).toBeGreaterThan(48);
  const tricky = { tricky: ['+6', '/12'], seed: 290_820 };
  expect(makeMaze(tricky).code).toBe('WKW2KCDR');
  const { maze } = makeMaze({ ...tricky, onlyGood: true });
  expect(Math.min(shareOf(maze, '+6'), shareOf(maze, '/12'))).toBeGreaterThan(0);
});

test('a fact is the same as times and as divide, and ends at 12', () => {
  const steps = [
    [8, 'x7'],
    [7, 'x8'],
    [56, '/7'],
    [13, 'x7'],
    [57, '/7'],
    [0, 'x7'],
    [8, '+7'],
  ];
  expect(steps.map((step) => factOf(...step) ?? '-').join(' ')).toBe('7x8 7x8 7x8 - - - -');
});

test('a rival is near the answer, and refused', () => {
  const rivals = (from, factor) =>
    [...Array(100).keys()].filter((other) => isRival('+1 -1 x3 /3', from, factor, other));
  expect(rivals(8, 'x3')).toEqual([21, 22, 23, 25, 26, 27]);
  expect(rivals(3, '/3')).toEqual([0, 3]);
});

test('a list of facts is cut where a maze could hold no more', () => {
  expect(tablesFor(['6x7', '7x7', '7x8'])).toEqual([7]);
  expect(coverableFacts(['1x1', '2x3', '4x5', '6x7', '8x9', '2x4'])).toEqual(['2x3', '4x5', '6x7']);
  expect(coverableFacts(['2x7', '2x7', '3x7', '4x7', '5x7', '6x7', '7x7'])).toHaveLength(5);
  expect(coverableFacts([])).toEqual([]);
});

test('the handheld takes a maze unless its numbers or factors are too large', () => {
  const { maze } = makeMaze({ name: 'times-3-4-8', seed: 1 });
  expect(misfitOnHandheld(maze)).toBeUndefined();
  expect(misfitOnHandheld({ ...maze, cells: [1, 100] })).toEqual({ what: 'number', found: 100, most: 99 });
  expect(misfitOnHandheld({ ...maze, rules: '+25 -25' })).toEqual({ what: 'amount', found: 25, most: 12 });
});
