import { describe, expect, test } from 'vitest';
import { generateMaze } from '../../shared/mazes/generate.ts';
import { TOPIC_NAMES, parseLevel } from '../../shared/topics/level-names.ts';
import { Level, Size, levelRecipe, trickyRecipe } from '../../shared/engine/recipe.ts';
import { ALL_FACTORS } from '../support/many-codes.ts';
import { mean } from '../support/maze-measures.ts';
import { expectOneRoute } from '../support/one-route.ts';
import {
  MASTER_TARGETS,
  TOPIC_TARGETS,
  meansOver,
  shareOf,
  teachingMeasures,
} from '../support/teaching-measures.ts';

const mazesOf = (count, recipeOf) => Array.from({ length: count }, (_, seed) => generateMaze(recipeOf(seed)));

function missed(targets, means) {
  return targets
    .filter(([, key, better, target]) => !(better === 'higher' ? means[key] >= target : means[key] <= target))
    .map(([name, key]) => `${name}: ${means[key]}`);
}

/** A topic's rules, the numbers that its route may have, and the least share of the moves that practise it. */
function promiseOf(name) {
  const step = Number(name.split('-')[1]);
  const isInTable = (value) => value > 0 && value % step === 0 && value <= 12 * step;
  const isSmall = (value) => value <= 50;
  return {
    count: [`+${step} -${step}`, isInTable, {}],
    table: [
      `+${step} -${step} x${step} /${step}`,
      (value) => isInTable(value) || value <= 12,
      { scaled: 0.4 },
    ],
    tens: ['+1 +10 -1 -10', () => true, { tens: 0.4 }],
    crossing: [expect.stringMatching(/^\+([6-9]) \+(?!\1)([6-9]) -\1 -\2$/), isSmall, { crossings: 0.7 }],
    doubles: ['+1 -1 x2 /2', isSmall, { scaled: 0.4 }],
  }[name.split('-')[0]];
}

describe.each(TOPIC_NAMES)('%s', (name) => {
  const level = parseLevel(name);
  const [rules, mayBeOnRoute, leastShares] = promiseOf(name);

  test.each([
    [Size.Small, '6x8'],
    [undefined, '9x12'],
    [Size.Large, '12x16'],
  ])('has one route, which keeps to the topic, at size %s', (size, board) => {
    for (const maze of mazesOf(6, (seed) => levelRecipe(level, seed, size))) {
      expect([`${maze.width}x${maze.height}`, maze.rules]).toEqual([board, rules]);
      expect(Math.max(...maze.cells)).toBeLessThan(100);
      expect([...maze.route].map((cell) => maze.cells[cell]).filter((value) => !mayBeOnRoute(value))).toEqual(
        [],
      );
      for (const [key, least] of Object.entries(leastShares))
        expect(teachingMeasures(maze)[key]).toBeGreaterThanOrEqual(least);
      expectOneRoute(maze);
    }
  });

  test('makes good mazes, whose routes visit most of a table', () => {
    const means = meansOver(mazesOf(100, (seed) => levelRecipe(level, seed)));
    expect(missed(TOPIC_TARGETS, means)).toEqual([]);
    // The table of 12 has eight entries below 100.
    expect(means.numbers).toBeGreaterThan(/-1[012]|-9/.test(name) ? 7.5 : 11);
  });
});

describe('master', () => {
  const mazes = mazesOf(100, (seed) => levelRecipe(Level.Master, seed));

  test('has one route in each size', () => {
    const smaller = mazesOf(40, (seed) => levelRecipe(Level.Master, seed, seed % 2));
    expect([smaller[0], smaller[1], mazes[0]].map((maze) => maze.cells.length)).toEqual([48, 108, 192]);
    [...smaller, ...mazes].forEach(expectOneRoute);
  });

  test('is as hard backwards as forwards and rich in times and divide, which expert is not', () => {
    expect(missed(MASTER_TARGETS, meansOver(mazes))).toEqual([]);
    const expert = meansOver(mazesOf(20, (seed) => levelRecipe(Level.Expert, seed)));
    expect(missed(MASTER_TARGETS, expert).join()).toMatch(/lead to the goal.*backwards.*times or divide/);
  });
});

describe('tricky sums', () => {
  test.each(ALL_FACTORS)('%s alone is a quarter of the route or more', (factor) => {
    const mazes = mazesOf(5, (seed) => trickyRecipe([factor], seed));
    mazes.forEach(expectOneRoute);
    expect(mean(mazes.map((maze) => shareOf(maze, factor)))).toBeGreaterThanOrEqual(0.25);
  });

  test.each(ALL_FACTORS)('%s with another gives one route, which practises both', (factor) => {
    const place = ALL_FACTORS.indexOf(factor);
    const others = ALL_FACTORS.filter((_, other) => other % 6 === place % 6 || other === (place * 7) % 48);
    const mazes = others.map((other, seed) => generateMaze(trickyRecipe([factor, other], seed)));
    mazes.forEach(expectOneRoute);
    expect(mean(mazes.map((maze) => shareOf(maze, factor)))).toBeGreaterThanOrEqual(0.1);
    expect(mean(mazes.map((maze, at) => shareOf(maze, others[at])))).toBeGreaterThanOrEqual(0.1);
  });
});
