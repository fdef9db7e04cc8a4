/** What worksheets of every size have. */
import { fill } from '../../words/fill.ts';
import type { Language } from '../../words/languages.ts';
import { goalOf } from '../../shared/engine/maze.ts';
import type { LabelledMaze } from '../../shared/maze-files/maze-text.ts';
import type { TwistedMaze } from '../../shared/mazes/twists/twist.ts';
import type { Layout, Sheet } from '../../shared/packs/layout.ts';
import { tiles } from '../page-frame.ts';
import type { Box, Pen, Style } from '../pen.ts';
import { schoolDate } from '../school-days.ts';
import { WORDS } from '../words.ts';
import { drawPuzzle } from './board.ts';
import { centreOf, fitBoard } from './cells.ts';
import { type PictureName, drawPicture } from './pictures.ts';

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

/** A sheet's mazes, each with its share of the room. They stand alike on the sheet and on its answer. */
export function placedMazes(sheet: Sheet, room: Box, gutter: number): [LabelledMaze, Box][] {
  const mazes = [sheet, ...(sheet.more ?? [])];
  const columns = Math.min(2, mazes.length);
  return tiles(room, columns, mazes.length / columns, gutter).map((place, index) => [mazes[index], place]);
}

/** What to type on the handheld, after a caption. */
export function drawCode(
  pen: Pen,
  caption: string,
  sheet: LabelledMaze,
  x: number,
  y: number,
  size: number,
): void {
  const entry = sheet.code ?? sheet.level;
  if (!entry) return;
  const width = pen.label(caption, x, y, { size: size * 0.75 });
  pen.label(entry, x + width + 5, y - 0.5, { size, bold: true });
}

/** The maze, as large as fits, with the mascot above its start and a flag under its goal. `size` is that of their words. */
export function drawSignedPuzzle(
  pen: Pen,
  maze: TwistedMaze,
  room: Box,
  lang: Language,
  size: number,
  isWordless = false,
): void {
  const words = WORDS[lang].sheet;
  const signHeight = size * 2.3;
  const board = fitBoard(maze, { ...room, y: room.y + signHeight, height: room.height - 2 * signHeight });
  const bottom = board.y + board.height;
  const style: Style = { size, bold: true, align: 'centre', within: room.width };
  const sign = (pictures: PictureName[], text: string, cell: number, y: number): void => {
    const [x] = centreOf(board, cell);
    // What stands beside the first picture goes towards the middle of the board, where there is room.
    const side = x > board.x + board.width / 2 ? -1 : 1;
    const beside = (place: number): number => x + side * place * size * 2.1;
    pictures.forEach((name, place) => drawPicture(pen, name, beside(place), y, size * 2));
    if (!isWordless)
      pen.label(text, beside(pictures.length - 0.35), y, { ...style, align: side > 0 ? 'left' : 'right' });
  };
  drawPuzzle(pen, board, lang);
  sign(['mascot'], words.start, 0, board.y - signHeight / 2);
  const goal = goalOf(maze);
  const row = Math.floor(goal / maze.width) + 1;
  const goalAt = fill(words.goalAt, { row, column: (goal % maze.width) + 1 });
  if (row < maze.height) pen.label(goalAt, room.x + room.width / 2, bottom + size * 1.2, style);
  else sign(maze.key === undefined ? ['flag'] : ['flag', 'lock'], words.goal, goal, bottom + signHeight / 2);
}
