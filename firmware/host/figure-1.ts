import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseMazeFile } from '../../shared/maze-files/maze-file.ts';
import { withRoute } from '../../shared/mazes/solver.ts';
import type { Maze } from '../../shared/engine/maze.ts';
import { PACKAGE_ROOT } from './package-root.ts';

/** The maze of the 1984 article. */
export function loadFigure1(): Maze {
  const { grid, goal } = parseMazeFile(readFileSync(join(PACKAGE_ROOT, 'mazes/figure-1.txt'), 'utf8'));
  return withRoute(grid, goal)!;
}
