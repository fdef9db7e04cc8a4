import { expect } from 'vitest';
import { solve } from '../../shared/mazes/solver.ts';

export function expectOneRoute(maze) {
  const goal = maze.route.at(-1);
  expect(Math.floor(goal / maze.width)).toBe(maze.height - 1);
  expect(solve(maze, goal)).toEqual({ path: [...maze.route], unique: true });
}
