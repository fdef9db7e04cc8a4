import type { Layout } from '../../firmware/profiles/boards.ts';
import { faceOf } from './faces.ts';
import { type TextLine, readLines } from './lines.ts';
import { type MazeReading, readMaze } from './tiles.ts';

export type { TextLine, TextRun } from './lines.ts';
export type { MazeReading, TileMark, TileReading } from './tiles.ts';

export interface ScreenReading {
  layout: Layout;
  maze?: MazeReading;
  /** With a maze, only the three lines below it. */
  lines: TextLine[];
}

/** What the panel shows, from its pixels alone. */
export function readScreen(pixels: Uint16Array): ScreenReading {
  const face = faceOf(pixels);
  const { layout } = face;
  const { Row, Screen } = layout;
  const [maze, areaHeight = 0] = readMaze(pixels, face) ?? [];
  if (!maze) return { layout, lines: readLines(pixels, face, 0) };
  const lines = readLines(pixels, face, (areaHeight - Screen.Top) / Screen.LineHeight);
  // Big rules start a row higher than small ones, and count as one line all the same.
  const rules = lines[0].runs.length ? lines[0] : lines[1];
  return { layout, maze, lines: [{ ...rules, row: Row.Factors }, ...lines.slice(-2)] };
}
