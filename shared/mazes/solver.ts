import { Direction, type Grid, type Maze, neighbour } from '../engine/maze.ts';
import { factorBetween } from '../engine/rules.ts';

const DIRECTIONS = [Direction.Up, Direction.Down, Direction.Left, Direction.Right];

export interface Solution {
  /** A shortest route, start and goal included. */
  path: number[];
  /** Whether no other route reaches the goal without repeating a cell. */
  unique: boolean;
}

/** The cells that one legal move leads to. */
export function legalMoves(grid: Grid, cell: number): number[] {
  return DIRECTIONS.map((direction) => neighbour(grid, cell, direction)).filter(
    (next) => next >= 0 && factorBetween(grid.rules, grid.cells[cell], grid.cells[next]) !== '',
  );
}

/** A shortest route to every cell that can be reached from `start` by the moves that it `allows`, nearest first. */
export function explore(
  grid: Grid,
  start = 0,
  allows = (_from: number, _to: number): boolean => true,
): Map<number, number[]> {
  const routes = new Map([[start, [start]]]);
  for (const [cell, route] of routes) {
    for (const next of legalMoves(grid, cell)) {
      if (!routes.has(next) && allows(cell, next)) routes.set(next, [...route, next]);
    }
  }
  return routes;
}

/** The grid as a maze to play, with a shortest route to this goal. Nothing if there is none. */
export function withRoute(grid: Grid, goal: number): Maze | undefined {
  const route = explore(grid).get(goal);
  return route && { ...grid, route: Uint8Array.from(route) };
}

export function solve(grid: Grid, goal: number): Solution | undefined {
  const path = explore(grid).get(goal);
  if (!path) return undefined;
  // Any other route leaves out some move of this one.
  const unique = path
    .slice(1)
    .every((cell, step) => !explore(grid, 0, (from, to) => from !== path[step] || to !== cell).has(goal));
  return { path, unique };
}
