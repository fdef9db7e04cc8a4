import figure1 from '../mazes/figure-1.txt';
import type { Maze } from '../shared/engine/maze.ts';
import { type MazeFile, parseMazeFile } from '../shared/maze-files/maze-file.ts';
import { MazeFileError, type Remark } from '../shared/maze-files/remarks.ts';
import { withRoute } from '../shared/mazes/solver.ts';

export const FIGURE_1 = figure1;

/** `problem` says why there is no `file`. A file with no `maze` has no route. */
export function checkMaze(text: string, rules?: string): { problem?: Remark; file?: MazeFile; maze?: Maze } {
  try {
    const file = parseMazeFile(text, { rules });
    return { file, maze: withRoute(file.grid, file.goal) };
  } catch (error) {
    if (!(error instanceof MazeFileError)) throw error;
    return { problem: error.remark };
  }
}
