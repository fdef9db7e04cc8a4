import { describe, expect, test } from 'vitest';
import { neighbour } from '../../../shared/engine/maze.ts';
import { countStep, factorMeant } from '../../../shared/journal/facts.ts';
import { factsThatAre, factsToAsk, knownFacts, trickyFacts } from '../../../shared/tutor/knowledge.ts';
import { needsOf, trickyOrder } from '../../../shared/tutor/needs.ts';
import { PUSHES, entryOf, replay } from '../../../shared/journal/run.ts';
import { makeMaze } from '../../../shared/mazes/make-maze.ts';
import { ModelChild } from '../../support/model-child.ts';
import { namingMeasures } from '../../support/tutor-measures.ts';

/** The player is on the first number, the route goes to the second, and the third is below. */
function counted(rules, numbers, ...steps) {
  const maze = { width: 2, height: 2, rules, cells: Uint8Array.from([...numbers, 0]), route: [0, 1] };
  const facts = {};
  for (const factor of steps) countStep(facts, maze, 0, factor ? 1 : 2, factor);
  return facts;
}

describe('counting', () => {
  test('times and divide, either way round, are one fact', () => {
    expect(counted('x7 /7', [8, 56, 49], 'x7')).toEqual({ '7x8': [1, 0, 1] });
    expect(counted('x8 /8', [56, 7, 9], '', '/8')).toEqual({ '7x8': [1, 1, 1] });
  });

  test('a step with no rival proves nothing, and a wild push is no slip at a fact', () => {
    expect(counted('x7', [8, 56, 3], '', 'x7')).toEqual({ '7x8': [1, 0, 0] });
  });

  test('a slip is charged to the sum that leads on, though another comes nearer', () => {
    const maze = { width: 2, height: 2, rules: 'x7 x8', cells: [6, 42, 49, 0], route: [0, 1] };
    expect(factorMeant(maze, 0, 2)).toBe('x7');
  });

  test('plus and minus count by whether a ten is crossed', () => {
    const keyOf = (from, to, factor) => Object.keys(counted('+4 -4', [from, to, 0], factor))[0];
    expect([keyOf(8, 12, '+4'), keyOf(6, 10, '+4'), keyOf(12, 8, '-4'), keyOf(10, 6, '-4')]).toEqual([
      '+4c',
      '+4',
      '-4c',
      '-4',
    ]);
  });

  test('a product beyond the tables is no fact', () => {
    expect(counted('x3', [14, 42, 41], '', 'x3')).toEqual({});
  });
});

describe('the model child', () => {
  test('has its unknown facts named within five mazes, with few false alarms, and dropped once learnt', () => {
    const { named, falseAlarms, stillTricky } = namingMeasures(80, [7], 1);
    expect(named).toBeGreaterThanOrEqual(0.9);
    expect(falseAlarms).toBeLessThanOrEqual(0.2);
    expect(stillTricky).toBeLessThanOrEqual(0.1);
  });

  const afterMazes = (seed, count, change) => {
    const child = Object.assign(new ModelChild(seed, 12), change);
    while (child.entries.length < count) child.play({ name: 'times-7' });
    return factsThatAre(knownFacts(child.entries), 'secure');
  };

  test('makes no fact secure by guessing, however long it goes on', () => {
    for (let seed = 0; seed < 30; seed++) expect(afterMazes(seed, 30, { isUnknown: () => true })).toEqual([]);
  });

  test('makes the table secure by knowing it', () => {
    expect(afterMazes(1, 8, { slipRate: 0 })).toEqual(
      expect.arrayContaining(['6x7', '7x7', '7x8', '7x9', '7x12']),
    );
  });
});

describe('over the days', () => {
  const game = (day, facts, sums = {}) => ({ type: 'game', at: day, day, facts, sums, slips: 0, length: 20 });
  const clean = (day) => game(day, { '7x8': [4, 0, 4] });
  const slipped = game(0, { '7x8': [2, 2, 2] });

  test('steps that can be guessed by size never make a fact secure', () => {
    const games = [1, 2, 3, 4].map((day) => game(day, { '7x8': [9, 0, 0] }));
    expect(knownFacts(games)['7x8']).toMatchObject({ right: 36, state: 'met' });
  });

  test('one slip of the finger leaves a secure fact secure', () => {
    const games = [clean(1), clean(2), clean(3), game(4, { '7x8': [1, 1, 1] })];
    expect(knownFacts(games)['7x8'].state).toBe('secure');
    expect(trickyFacts(knownFacts([...games, game(5, { '7x8': [1, 1, 1] })]))).toEqual(['7x8']);
  });

  test('a mended fact comes back after 3, 7 and 21 days, and then rests', () => {
    const games = [slipped, clean(1), clean(2)];
    for (const due of [5, 12, 33]) {
      expect([due - 1, due].map((day) => factsToAsk(knownFacts(games), day))).toEqual([[], ['7x8']]);
      games.push(clean(due));
    }
    expect(factsToAsk(knownFacts(games), 999)).toEqual([]);
  });

  test('the table to practise is the one that the tricky facts share', () => {
    const games = [game(0, { '6x7': [2, 2, 2], '7x8': [2, 2, 2] })];
    expect(needsOf({}, games).next).toBe('times-7');
  });

  test('a child who knows only small boards is not sent to a large one', () => {
    expect(trickyOrder([slipped], 1)).toMatchObject({ facts: ['7x8'], size: { width: 7, height: 9 } });
    expect(trickyOrder([game(0, {}, { '+2': [5, 5] })], 1)).toBeUndefined();
    expect(trickyOrder([{ ...game(0, {}, { '+2': [5, 5] }), length: 34 }], 1)).toEqual({ tricky: ['+2'] });
  });

  test('a lesson counts in the report, short as it is', () => {
    const { maze } = makeMaze({ name: 'add-1', seed: 1 });
    const pushes = [...maze.route]
      .slice(1)
      .map((cell, step) => [0, 1, 2, 3].find((way) => neighbour(maze, maze.route[step], way) === cell));
    const hand = { moves: pushes.map((way) => PUSHES[way]).join(''), ms: 5000 };
    expect(entryOf(hand, replay(hand, maze), 0, 0).sums).toEqual({ '+1': [pushes.length, 0] });
  });

  test("a log's tricky factors are asked until games on the page mend them", () => {
    const log = { type: 'log', at: 0, progress: { tricky: ['x7', '-4'], stars: {} } };
    expect(trickyOrder([log], 1)).toEqual({ tricky: ['x7', '-4'] });
    expect(trickyOrder([log, game(1, {}, { x7: [12, 0], '-4': [12, 0] })], 1)).toBeUndefined();
  });
});
