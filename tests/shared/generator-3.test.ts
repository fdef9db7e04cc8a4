import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { CODE_ALPHABET, decodeRecipe } from '../../shared/engine/code.ts';
import { decodeRecipe3, encodeRecipe3 } from '../../shared/mazes/generator-3/code.ts';
import { generateMaze3 } from '../../shared/mazes/generator-3/generate.ts';
import { makeMaze, mazeOfCode } from '../../shared/topics/make-maze.ts';
import { NUMBERED_TOPICS } from '../../shared/topics/level-names.ts';
import { fingerprint } from '../support/fingerprint.ts';
import { frozenCodes } from '../support/frozen-codes.ts';
import { mean } from '../support/maze-measures.ts';
import { expectOneRoute } from '../support/one-route.ts';
import { factLists, recipesOfVersion3 } from '../support/recipes-3.ts';
import {
  MIXED_TABLE_TARGETS,
  ONE_TABLE_TARGETS,
  deepestDeadEnd,
  factSteps,
  tableMeans,
  timesAsked,
} from '../support/table-measures.ts';
import { movesOf } from '../support/teaching-measures.ts';

const mazesOf = (name, count, size) =>
  Array.from({ length: count }, (_, seed) => makeMaze({ name, seed, size }).maze);

describe('every topic, in all sizes', () => {
  const made = recipesOfVersion3().map((recipe) => ({
    recipe,
    code: encodeRecipe3(recipe),
    maze: generateMaze3(recipe),
  }));

  test('gives the mazes that it was frozen with', () => {
    const hash = createHash('sha256');
    for (const { code, maze } of made)
      hash.update(`${code} ${maze ? [maze.rules, maze.cells, maze.route].join(' ') : ''}\n`);
    expect(hash.digest('hex')).toBe('9f3b56b11251d3d91256b0458697612566a7e17c63816a9dcf7b40f370c0fcb4');
  });

  test('has a maze, unless many facts meet a small board', () => {
    const failed = made.filter(({ maze }) => !maze).map(({ recipe }) => recipe);
    expect(
      failed.filter(({ topic, width, height }) => topic.facts.length < 2 || width * height >= 48),
    ).toEqual([]);
  });

  test('has one route, which holds the chosen facts', () => {
    for (const { maze, recipe } of made.filter(({ maze }, place) => maze && place % 2)) {
      expectOneRoute(maze);
      const sums = movesOf(maze).map((numbers) => [Math.min(...numbers), Math.max(...numbers)].join());
      for (const [a, b] of recipe.topic.facts.map((fact) => fact.split('x')))
        expect(sums.includes(`${a},${a * b}`) || sums.includes(`${b},${a * b}`)).toBe(true);
    }
  });

  test('has a code that reads back, and that the handheld refuses', () => {
    for (const { code, recipe } of made) {
      expect(code).toMatch(recipe.topic.facts.length ? /^Z\w{12}$/ : /^Q\w{9}$/);
      expect(decodeRecipe3(code, NUMBERED_TOPICS)).toEqual(recipe);
      expect(decodeRecipe(code)).toBeUndefined();
    }
  });
});

test('the codes of the fixture give their mazes', () => {
  const lines = frozenCodes(3);
  const again = lines.map((line) => mazeOfCode(line.split(' ')[0]));
  expect(again.map(({ code, level, maze }) => `${code} ${level} ${fingerprint(maze)}`)).toEqual(lines);
});

test.each(['times-7', '6x7 8x9 12x12'])('a wrong or swapped character in a code of %s is caught', (name) => {
  const { code } = makeMaze({ name, seed: 812_345 });
  const slips = Array.from(code).flatMap((_, at) => [
    ...Array.from(CODE_ALPHABET, (other) => code.slice(0, at) + other + code.slice(at + 1)),
    code.slice(0, at) + code.charAt(at + 1) + code[at] + code.slice(at + 2),
  ]);
  expect(slips.filter((slip) => slip !== code && 'maze' in mazeOfCode(slip))).toEqual([]);
});

test.each([
  ...['times-2', 'times-7', 'times-12'].map((name) => [name, ONE_TABLE_TARGETS]),
  ...['times-2-5-10', 'times-3-4-8', 'times-9-12'].map((name) => [name, MIXED_TABLE_TARGETS]),
])('%s meets its targets', (name, targets) => {
  const means = tableMeans(mazesOf(name, 20));
  expect(
    targets.filter(
      ([, key, better, target]) => !(better === 'higher' ? means[key] >= target : means[key] <= target),
    ),
  ).toEqual([]);
});

test('small boards of a table meet all of it in time', () => {
  const facts = mazesOf('times-12', 30, { width: 4, height: 5 })
    .flatMap(factSteps)
    .map(({ fact }) => fact);
  for (let entry = 2; entry <= 12; entry++) expect(facts).toContain(`${entry}x12`);
});

test('three chosen facts come twice each, with a rival', () => {
  const asked = factLists(40, 3).map((facts, seed) => timesAsked(makeMaze({ facts, seed }).maze, facts));
  expect(mean(asked.map((times) => +(times >= 2)))).toBeGreaterThanOrEqual(0.9);
});

test.each([
  ['add-1', /^\+1$/, 10, 0],
  ['take-1', /^-1$/, 10, 0],
  ['within-10', /^\+1 \+2 -1 -2$/, 10, 2],
  ['within-20', /^\+(\d) \+(\d) -\1 -\2$/, 20, 3],
])('%s has small numbers and short dead ends', (name, rules, largest, deepest) => {
  const mazes = mazesOf(name, 40);
  for (const maze of mazes) expect(maze.rules).toMatch(rules);
  expect(Math.max(...mazes.flatMap(({ cells }) => [...cells]))).toBe(largest);
  expect(Math.max(...mazes.map(deepestDeadEnd))).toBe(deepest);
});

test.each([
  ['count-25', 25],
  ['count-50', 50],
  ['count-100', 100],
  ['add-tens', 10],
  ['hundreds', 1],
])('%s goes on and back, past 100 and never past 1,000', (name, unit) => {
  for (const maze of mazesOf(name, 10)) {
    const moves = movesOf(maze);
    expect(new Set(moves.map(([from, to]) => to > from)).size).toBe(2);
    expect(moves.flat().filter((number) => number % unit)).toEqual([]);
    expect(Math.max(...moves.flat())).toBeGreaterThan(100);
    expect(Math.max(...maze.cells)).toBeLessThanOrEqual(1000);
  }
});
