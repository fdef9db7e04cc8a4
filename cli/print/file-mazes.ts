/** Reads the mazes of `print --maze`. */
import { contentOf } from '../../shared/packs/plan.ts';
import { UsageError } from '../../shared/text/errors.ts';
import { mazeOfCode } from '../../shared/topics/make-maze.ts';
import { parseMazeFiles } from '../../shared/maze-files/maze-file.ts';
import { isRefusal } from '../../shared/mazes/refusal.ts';
import { type LabelledMaze, codesIn } from '../../shared/maze-files/maze-text.ts';
import { inputName } from '../../shared/files/read.ts';
import { playableMaze, readMazeInput } from '../maze-input.ts';
import { MOST_SHEETS, type MazeOptions } from '../maze-options.ts';
import { twisted } from '../maze-source.ts';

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
  const coded = new Map(
    codes
      .map((code) => mazeOfCode(code))
      .flatMap((made) => (isRefusal(made) ? [] : [[contentOf(made), made]])),
  );
  return files.map((file, index) => {
    const name = inputName(path) + (files.length > 1 ? `, maze ${index + 1}` : '');
    const maze = playableMaze(file, name);
    const labelled = coded.get(contentOf({ maze })) ?? { maze };
    return { ...labelled, maze: twisted(labelled.maze, options.twist, name) };
  });
}
