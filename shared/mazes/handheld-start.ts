/** How a maze reaches the handheld, for the commands and scripts that start it in one. */
import type { Grid, Maze } from '../engine/maze.ts';
import { UsageError } from '../text/errors.ts';
import { misfitOnHandheld } from './handheld.ts';
import type { MadeMaze } from './recipes.ts';

/** `name` says which maze is refused. */
export function checkFitsHandheld(grid: Grid, name: string): void {
  const misfit = misfitOnHandheld(grid);
  if (!misfit) return;
  const { what, found, most } = misfit;
  const reason = {
    number: `numbers up to ${most}, and this maze has ${found}`,
    factors: `${most} factors, and this maze has ${found}`,
    amount: `factors up to ${most}, and this maze has one of ${found}`,
  }[what];
  throw new UsageError(
    `${name}: the device can show ${reason}. Print it, or play it on the page ("number-maze web").`,
  );
}

/** By its code if the handheld can make it, so that it can be raced and recorded. Otherwise as a fixed maze. */
export function startOnHandheld({ maze, code, level, recipe }: Partial<MadeMaze> & { maze: Maze }): {
  code?: string;
  maze?: Maze;
} {
  if (recipe) return { code };
  checkFitsHandheld(maze, level ?? 'the maze');
  return { maze: { ...maze, cells: Uint8Array.from(maze.cells) } };
}
