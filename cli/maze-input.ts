import type { Maze } from '../shared/engine/maze.ts';
import { Failure, UsageError } from '../shared/text/errors.ts';
import type { MazeFile, MazeFileOptions } from '../shared/maze-files/maze-file.ts';
import { withRoute } from '../shared/mazes/solver.ts';
import { inputName, readInput } from '../shared/files/read.ts';

const LARGEST_MAZE_FILE = 2 ** 20;

/** Reads a maze file with the given parser, and names the file in any error. */
export async function readMazeInput<Result>(
  path: string,
  options: MazeFileOptions,
  parse: (text: string, options: MazeFileOptions) => Result,
): Promise<Result> {
  const text = await readInput(path, LARGEST_MAZE_FILE);
  try {
    return parse(text, options);
  } catch (error) {
    if (error instanceof UsageError) error.message = `${inputName(path)}: ${error.message}`;
    throw error;
  }
}

/** Shows the reader's notes and adds the shortest route. `name` says which maze has none. */
export function playableMaze({ grid, goal, notes }: MazeFile, name: string): Maze {
  for (const note of notes) console.error(note);
  const maze = withRoute(grid, goal);
  if (maze) return maze;
  throw new Failure(`${name}: there is no route to the goal. "number-maze solve" shows how far one can get.`);
}
