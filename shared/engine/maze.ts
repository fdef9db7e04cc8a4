import type { Rules } from './rules.ts';

export const enum Limit {
  SmallestSide = 2,
  LargestSide = 16,
  /** On the handheld, and in generators 1 and 2. */
  LargestNumber = 99,
  /** On the page, on paper and in files. */
  LargestOnHost = 1000,
}

export const enum Direction {
  Up,
  Down,
  Left,
  Right,
}

/** Cells are numbered from 0, row by row, and play starts at cell 0. */
export interface Grid {
  width: number;
  height: number;
  rules: Rules;
  /** The handheld only ever has bytes. */
  cells: Uint8Array | Uint16Array;
}

export interface Maze extends Grid {
  /** The solution, from cell 0 to the goal. It is kept, since the board is too slow to search for it. */
  route: Uint8Array;
}

export function goalOf(maze: Maze): number {
  return maze.route[maze.route.length - 1];
}

/** The cell one step away, or -1 past an edge. */
export function neighbour(grid: Grid, cell: number, direction: Direction): number {
  const width = grid.width;
  if (direction > Direction.Down) {
    if (direction === Direction.Left) return cell % width ? cell - 1 : -1;
    return ++cell % width ? cell : -1;
  }
  cell += direction ? width : -width;
  return cell >= 0 && cell < grid.cells.length ? cell : -1;
}

export function twoDigits(value: number): string {
  return (value < 10 ? '0' : '') + value;
}
