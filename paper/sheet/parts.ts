/** What worksheets of every size have. */
import { fill } from '../../words/fill.ts';
import type { Language } from '../../words/languages.ts';
import { type Maze, goalOf } from '../../shared/engine/maze.ts';
import type { Layout, Sheet } from '../../shared/packs/layout.ts';
import type { Box, Pen, Style } from '../pen.ts';
import { schoolDate } from '../school-days.ts';
import { WORDS } from '../words.ts';
import { centreOf, drawPuzzle, fitBoard } from './board.ts';

/** A line to write on, and `y` is the middle of the words on it. */
interface Line {
  x: number;
  y: number;
  width: number;
}

/** A caption and a line, which is filled in if the answer is known. */
export function drawBlank(
  pen: Pen,
  caption: string,
  answer: string | undefined,
  line: Line,
  size: number,
): void {
  const { x, y, width } = line;
  const used = pen.label(caption, x, y + size * 0.1, { size: Math.min(size, 10.5) * 0.95 }) + 5;
  pen.rule(x + used, y + size * 0.65, width - used, 0.6);
  pen.label(answer ?? '', x + used + 2, y, { size, within: width - used - 4 });
}

export function dateOf({ day = 1 }: Sheet, layout: Layout): string | undefined {
  return layout.date && schoolDate(layout.date, day, layout);
}

/** "Day 2 · Sheet 31", which is also how the key knows it. */
export function tagOf({ number, day }: Sheet, lang: Language): string {
  const words = WORDS[lang].sheet;
  return (day ? `${fill(words.day, { day })} · ` : '') + fill(words.number, { number });
}

/** What to type on the handheld, after a caption. */
export function drawCode(pen: Pen, caption: string, sheet: Sheet, x: number, y: number, size: number): void {
  const entry = sheet.code ?? sheet.level;
  if (!entry) return;
  const width = pen.label(caption, x, y, { size: size * 0.75 });
  pen.label(entry, x + width + 5, y - 0.5, { size, bold: true });
}

/** The maze, as large as fits, with START above it and GOAL below. `size` is that of those words. */
export function drawSignedPuzzle(pen: Pen, maze: Maze, room: Box, lang: Language, size: number): void {
  const words = WORDS[lang].sheet;
  const signHeight = size * 2;
  const board = fitBoard(maze, { ...room, y: room.y + signHeight, height: room.height - 2 * signHeight });
  const bottom = board.y + board.height;
  const style: Style = { size, bold: true, align: 'centre', within: room.width };
  const sign = (text: string, cell: number, edge: number, side: number): void => {
    const [x] = centreOf(board, cell);
    const half = pen.widthOf(text, style) / 2;
    const middle = Math.min(Math.max(x, room.x + half), room.x + room.width - half);
    pen.polygon([
      [x, edge + side * size * 0.2],
      [x - size * 0.45, edge + side * size * 0.7],
      [x + size * 0.45, edge + side * size * 0.7],
    ]);
    pen.label(text, middle, edge + side * size * 1.35, style);
  };
  drawPuzzle(pen, board);
  sign(words.start, 0, board.y, -1);
  const goal = goalOf(maze);
  const row = Math.floor(goal / maze.width) + 1;
  if (row === maze.height) sign(words.goal, goal, bottom, 1);
  else
    pen.label(
      fill(words.goalAt, { row, column: (goal % maze.width) + 1 }),
      room.x + room.width / 2,
      bottom + size * 1.2,
      style,
    );
}
