/** The panel as rows of characters, in the panel's own colours. */
import { Colour } from '../../firmware/board/paint/theme.ts';
import type { Layout } from '../../firmware/profiles/boards.ts';
import type { Pixels } from '../pictures/picture.ts';
import { type MazeReading, type ScreenReading, type TextLine, readScreen } from '../reader/read-screen.ts';
import { ROUNDING, TILE_BRACKETS } from '../reader/screen-text.ts';
import { BOLD, type ColourMode, RESET, REVERSE, colours } from './style.ts';

export interface TextPicture {
  width: number;
  rows: string[];
}

interface Cell {
  character: string;
  style: string;
}

const TILE_COLUMNS = 4;
const UNLIT_CURSOR = '()';
const MARGIN = 1;
/** A few glyphs read as others when they stand on their heads. */
const MOST_CHANCE_LETTERS = 30;

function put(row: Cell[], column: number, text: string, style: string): void {
  for (let at = 0; at < text.length; at++)
    if (row[column + at]) row[column + at] = { character: text[at], style };
}

function drawMaze(grid: Cell[][], maze: MazeReading, mode: ColourMode, rows: number): void {
  const pitch = maze.height * 2 <= rows ? 2 : 1;
  const top = (rows - (maze.height - 1) * pitch - 1) >> 1;
  const left = (grid[0].length - maze.width * TILE_COLUMNS) >> 1;
  maze.tiles.forEach((tile, cell) => {
    const emphasis = tile.mark === 'plain' ? '' : BOLD;
    const isInverse = mode === 'none' && tile.mark === 'cursor';
    // As on the panel, the cursor's frame blinks and its digits do not. It never goes away altogether.
    const [open, close] = tile.mark === 'cursor' && !tile.frameLit ? UNLIT_CURSOR : TILE_BRACKETS[tile.mark];
    put(
      grid[top + Math.floor(cell / maze.width) * pitch],
      left + (cell % maze.width) * TILE_COLUMNS,
      open + tile.digits.padStart(2) + close,
      colours(mode, tile.ink, tile.paper) + emphasis + (isInverse ? REVERSE : ''),
    );
  });
  if (!maze.towardsGoal) return;
  const corner = grid[top + (maze.height - 1) * pitch];
  put(
    corner,
    left + maze.width * TILE_COLUMNS,
    maze.towardsGoal,
    colours(mode, Colour.White, Colour.Plum) + BOLD,
  );
}

function drawLine(
  row: Cell[],
  line: TextLine,
  mode: ColourMode,
  background: number,
  { Screen, Glyph }: Layout,
): void {
  // With no colour, a highlight is whatever is not on the screen's background.
  const style = (ink: number, paper: number): string =>
    colours(mode, ink, paper) + (mode === 'none' && paper !== background ? REVERSE : '');
  put(row, 0, ' '.repeat(row.length), style(line.paper, line.paper));
  // Big letters are narrower here. Shrinking towards the middle keeps titles centred and lists flush.
  const scale = line.runs[0]?.big ? Glyph.BigPitch / Glyph.Pitch : 1;
  let [panelEnd, end] = [Screen.Columns / 2, row.length / 2];
  for (const run of line.runs) {
    const gap = Math.floor((run.column - panelEnd) / scale + ROUNDING);
    const column = end + (run.big && run !== line.runs[0] ? Math.min(gap, 1) : gap);
    put(row, column, run.text, style(run.ink, run.paper) + (run.big ? BOLD : ''));
    [panelEnd, end] = [run.column + run.text.length * scale, column + run.text.length];
  }
}

function commonestPaper(lines: TextLine[]): number {
  const count = (paper: number): number => lines.filter((line) => line.paper === paper).length;
  return lines.map((line) => line.paper).reduce((best, paper) => (count(paper) > count(best) ? paper : best));
}

function joined(row: Cell[]): string {
  const cells = row.map(({ character, style }, column) =>
    style === row[column - 1]?.style ? character : RESET + style + character,
  );
  return cells.join('') + RESET;
}

function lettersIn({ lines }: ScreenReading): number {
  return lines.flatMap(({ runs }) => runs).reduce((sum, { text }) => sum + text.length, 0);
}

/** Text cannot be turned over, and with the setting "Upside down" a blank view would hide the way back. */
function readEitherWayUp(pixels: Pixels): ScreenReading {
  const upright = readScreen(pixels);
  if (upright.maze || lettersIn(upright) > MOST_CHANCE_LETTERS) return upright;
  const turned = readScreen(pixels.toReversed());
  return lettersIn(turned) > lettersIn(upright) ? turned : upright;
}

export function textView(pixels: Pixels, mode: ColourMode): TextPicture {
  const { layout, maze, lines } = readEitherWayUp(pixels);
  const { Screen, Row } = layout;
  const width = Math.max(Screen.Columns, (maze?.width ?? 0) * TILE_COLUMNS) + 2 * MARGIN;
  const background = commonestPaper(lines);
  const blank: Cell = { character: ' ', style: colours(mode, background, background) };
  const grid = Array.from({ length: Screen.Lines }, () => Array.from({ length: width }, () => blank));
  if (maze) drawMaze(grid, maze, mode, Row.Factors);
  lines.forEach((line, at) => {
    // Big text takes one row here, so the lower half of its band would hang below it.
    if (maze || !lines[at - 1]?.runs[0]?.big) drawLine(grid[line.row], line, mode, background, layout);
  });
  return { width, rows: grid.map(joined) };
}
