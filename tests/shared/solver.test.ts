import fc from 'fast-check';
import { expect, test } from 'vitest';
import { explore, legalMoves, solve } from '../../shared/mazes/solver.ts';
import { FIGURE_1 } from '../support/player.ts';

test('Figure 1 takes 31 moves, by more than one route', () => {
  const { path, unique } = solve(FIGURE_1, 188);
  expect([path.length - 1, path[0], path.at(-1), unique]).toEqual([31, 0, 188, false]);
});

test('folded twelve wide, Figure 1 ends after two moves', () => {
  const folded = { ...FIGURE_1, width: 12, height: 16 };
  expect(solve(folded, 188)).toBeUndefined();
  expect([...explore(folded).keys()]).toEqual([0, 1, 2]);
});

test('a move never goes round an edge', () => {
  const grid = { width: 2, height: 2, rules: '+1', cells: new Uint8Array([5, 6, 7, 50]) };
  expect(legalMoves(grid, 1)).toEqual([]);
});

test('it agrees with a count of every route on small boards', () => {
  const routes = (grid, path, goal) =>
    path.at(-1) === goal
      ? [path]
      : legalMoves(grid, path.at(-1)).flatMap((next) =>
          path.includes(next) ? [] : routes(grid, [...path, next], goal),
        );
  const cells = fc.uint8Array({ min: 1, max: 4, minLength: 12, maxLength: 12 });
  fc.assert(
    fc.property(cells, fc.constantFrom('+1 -1', '+1 +2 -1', '+1 -2 x1'), (numbers, rules) => {
      const grid = { width: 4, height: 3, rules, cells: numbers };
      const all = routes(grid, [0], 10);
      const solution = solve(grid, 10);
      expect(solution && [solution.path.length, solution.unique]).toEqual(
        all.length ? [Math.min(...all.map((route) => route.length)), all.length === 1] : undefined,
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});
