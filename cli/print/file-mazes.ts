/** Reads the mazes of `print --maze`. */
import { contentOf } from '../../paper/pack.ts';
import { decodeRecipe } from '../../shared/engine/code.ts';
import { UsageError } from '../../shared/text/errors.ts';
import { generateMaze } from '../../shared/mazes/generate.ts';
import { parseMazeFiles } from '../../shared/maze-files/maze-file.ts';
import { labelled } from '../../shared/mazes/maze-series.ts';
import { type LabelledMaze, codesIn } from '../../shared/maze-files/maze-text.ts';
import { inputName } from '../../shared/files/read.ts';
import { playableMaze, readMazeInput } from '../maze-input.ts';
import { MOST_SHEETS, type MazeOptions } from '../maze-options.ts';

function mazeOfCode(code: string): LabelledMaze[] {
  const recipe = decodeRecipe(code);
  const maze = recipe && generateMaze(recipe);
  return maze ? [labelled(maze, recipe)] : [];
}

/** A maze from `generate` keeps its code only while the code still gives that very maze. */
export async function mazesInFile(path: string, options: MazeOptions): Promise<LabelledMaze[]> {
  const { files, codes } = await readMazeInput(path, options, (text) => ({
    files: parseMazeFiles(text, options),
    codes: codesIn(text).slice(0, MOST_SHEETS),
  }));
  if (files.length > MOST_SHEETS) {
    throw new UsageError(
      `${inputName(path)} holds ${files.length} mazes, and a PDF takes ${MOST_SHEETS}. Split it.`,
    );
  }
  const coded = new Map(codes.flatMap(mazeOfCode).map((maze) => [contentOf(maze), maze]));
  return files.map((file, index) => {
    const maze = playableMaze(file, inputName(path) + (files.length > 1 ? `, maze ${index + 1}` : ''));
    return coded.get(contentOf({ maze })) ?? { maze };
  });
}
