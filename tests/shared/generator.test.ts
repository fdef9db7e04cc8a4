import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { continueMaze, startMaze } from '../../shared/engine/generator.ts';
import { generateMaze } from '../../shared/mazes/generate.ts';
import { Level, Size, classicRecipe, levelRecipe } from '../../shared/engine/recipe.ts';
import { rulesFromDigits } from '../../shared/engine/rules.ts';
import { AWKWARD_RULES, mean, measure } from '../support/maze-measures.ts';
import { expectOneRoute } from '../support/one-route.ts';

const digit = fc.integer({ min: 1, max: 9 });
const anyRules = fc
  .constantFrom(4, 8)
  .chain((count) => fc.array(digit, { minLength: count, maxLength: count }))
  .map(rulesFromDigits);
const side = fc.integer({ min: 2, max: 16 });

function inSlices(recipe, steps) {
  startMaze(recipe);
  for (let slices = 1; ; slices++) {
    const result = continueMaze(steps);
    if (typeof result === 'object' || result < 0) return { result, slices };
  }
}

describe.each([
  [12, 16],
  [16, 12],
])('a good maze at %ix%i', (width, height) => {
  test.each(AWKWARD_RULES)('under %s', (rules) => {
    const mazes = Array.from({ length: 25 }, (_, seed) =>
      generateMaze({ ...classicRecipe(rules, seed), width, height }),
    );
    const measures = mazes.map(measure);
    const all = (key) => measures.map((one) => one[key]);
    expectOneRoute(mazes[0]);
    expect(mean(all('moves'))).toBeGreaterThanOrEqual(45);
    expect(Math.min(...all('moves'))).toBeGreaterThanOrEqual(25);
    expect(mean(all('reach'))).toBeGreaterThanOrEqual(0.9);
    expect(mean(all('wrongTurns'))).toBeGreaterThanOrEqual(10);
    expect(mean(all('foundByEye'))).toBeLessThanOrEqual(0.3);
    expect(mean(all('scaledMoves').map((count) => Number(count > 0)))).toBeGreaterThanOrEqual(
      rules.includes('x') ? 0.95 : 0,
    );
    expect(mean(all('scaledMoves'))).toBeLessThan(mean(all('moves')) / 2);
  });
});

test('any factors and any size give exactly one route', () => {
  fc.assert(
    fc.property(anyRules, side, side, fc.nat(900_000), (rules, width, height, seed) => {
      const maze = generateMaze({ ...classicRecipe(rules, seed), width, height });
      expect(Math.max(...maze.cells)).toBeLessThanOrEqual(99);
      expectOneRoute(maze);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('factors up to 12 give exactly one route, or no maze where the numbers leave no room', () => {
  const [amount, optional] = [fc.integer({ min: 1, max: 12 }), fc.nat(12)];
  const large = fc
    .tuple(optional, amount, optional, amount, optional, optional, optional, optional)
    .filter((amounts) => Math.max(...amounts) > 9)
    .map(rulesFromDigits);
  const top = fc.oneof(fc.constant(99), fc.integer({ min: 1, max: 98 }));
  fc.assert(
    fc.property(large, side, side, top, fc.nat(900_000), (rules, width, height, largest, seed) => {
      const maze = generateMaze({ ...classicRecipe(rules, seed), width, height, largest });
      if (!maze && largest < 50) return;
      expect(Math.max(...maze.cells)).toBeLessThanOrEqual(largest);
      expectOneRoute(maze);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('own factors fit the small board', () => {
  fc.assert(
    fc.property(anyRules, fc.nat(900_000), (rules, seed) => {
      const maze = generateMaze(classicRecipe(rules, seed, Size.Small));
      expect([maze.width, maze.height, maze.rules]).toEqual([6, 8, rules]);
      expect(maze.route.length).toBeGreaterThan(12);
      expectOneRoute(maze);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('every set of plus and minus factors gives a maze within 400 slices', () => {
  const pairs = Array.from({ length: 81 }, (_, at) => [1 + (at % 9), 1 + Math.floor(at / 9)]).filter(
    ([a, b]) => a <= b,
  );
  const runs = pairs.flatMap((plus, a) =>
    pairs.map((minus, b) => inSlices(classicRecipe(rulesFromDigits([...plus, ...minus]), a * 45 + b), 6)),
  );
  expect(runs.filter(({ result, slices }) => result === -1 || slices > 400)).toEqual([]);
});

test('a recipe that cannot be made ends too, within 100 attempts of three steps a cell', () => {
  const { result, slices } = inSlices({ ...classicRecipe('+9 -9', 1), largest: 9 - 1 }, 1);
  expect(result).toBe(-1);
  expect(slices).toBeLessThan(100 * 192 * 3);
});

const OF_EACH_KIND = [
  classicRecipe('+4 +5 -2 -5 x2 x3 /2 /4', 7),
  levelRecipe(Level.Master, 7),
  levelRecipe(Level.CrossingTen, 7),
  levelRecipe(Level.FirstTable, 7),
];

test.each(OF_EACH_KIND)('neither the size of the slices nor an unfinished maze changes $rules', (recipe) => {
  const whole = generateMaze(recipe);
  for (const other of OF_EACH_KIND) {
    startMaze(other);
    for (let slice = 0; slice < 9; slice++) continueMaze(20);
    expect(inSlices(recipe, 1).result).toEqual(whole);
  }
});

test('no number is over the largest asked for', () => {
  const mazes = [1, 2, 3, 4, 5].map((seed) =>
    generateMaze({ ...classicRecipe('+1 +2 -1 -2 x2 /2', seed), largest: 15 }),
  );
  expect(Math.max(...mazes.flatMap((maze) => [...maze.cells]))).toBe(15);
});
