/** Paints through ../paint-code.ts, which says how its arguments are packed. */
import type { Maze } from '../../../../shared/engine/maze.ts';
import { Look, Shape, Style } from '../../../board/paint/looks.ts';
import type { Tiling } from '../../common/tiling.ts';
import { Glyph, Screen } from '../layout.ts';
import { Job, Paint } from '../paint-job.ts';
import { job, jobWords, paint, palette, tile, tiles } from './machine.ts';

// Set by the build, from ../build.ts.
declare const OWN_COLOUR_BITS: string;
declare const SHAPE_BITS: string;

const First = { Character: 32, Digit: 48 };
const CAPITAL_HEIGHT = 12;

/** By their pitch. */
const fonts = new Int32Array(Glyph.TallPitch + 1);

function put(bytes: string, at: number): void {
  job.set(E.toArrayBuffer(bytes), at);
}

/** Call it before any painting. */
export function openStrip(): void {
  const putFont = (bits: string, at: number, first: number, pitch: number, height: number): void => {
    put(bits, at);
    fonts[pitch] = (at - (first * pitch * height) / 8) | (pitch << 16) | (height << 24);
  };
  put(atob(OWN_COLOUR_BITS), Job.Colours + 2 * Paint.FirstOwn);
  put(atob(SHAPE_BITS), Job.Shapes);
  putFont(atob(NARROW_FONT_BITS), Job.NarrowFont, First.Digit, Glyph.NarrowPitch, Glyph.DigitHeight);
  putFont(atob(TALL_FONT_BITS), Job.TallFont, First.Digit, Glyph.TallPitch, Glyph.TallHeight);
  putFont(atob(TEXT_FONT_BITS), Job.TextFont, First.Character, Glyph.Pitch, Glyph.Height);
  putFont(atob(BIG_FONT_BITS), Job.BigFont, First.Character, Glyph.BigPitch, Glyph.BigHeight);
}

/** The machine code paints from a copy of the theme. */
export function useColours(colours: Uint16Array): void {
  palette.set(colours);
}

/** The area must be on the screen, and fit the strip. */
export function drawShape(x: number, y: number, width: number, height: number, shape: Shape): void {
  paint(x | (y << 8) | (width << 16) | (height << 24), shape << 8, 0, 0);
}

/** Puts a big capital in the middle of a tile, or one of the short digits' arrows in a band of its own width. */
export function drawSign(
  x: number,
  y: number,
  width: number,
  height: number,
  look: Look,
  sign: string,
): void {
  const isArrow = width === Glyph.NarrowPitch;
  const pitch = isArrow ? width : Glyph.BigPitch;
  const top = (height - (isArrow ? Glyph.DigitHeight : CAPITAL_HEIGHT)) >> 1;
  const area = x | (y << 8) | (width << 16) | (height << 24);
  const left = (width + 1 - pitch) >> 1;
  put(sign, Job.Text);
  paint(area, look | ((isArrow ? Shape.Band : look) << 8), fonts[pitch], 1 | (top << 8) | (left << 16));
}

/** A part of a line. Text that is not centred starts `left` pixels into it. */
export function drawBand(
  x: number,
  row: number,
  width: number,
  text: string,
  style: number,
  left: number,
): void {
  const isBig = style & Style.Big;
  const pitch = isBig ? Glyph.BigPitch : Glyph.Pitch;
  // The top of the title is cut off.
  const y = row && Screen.Top + row * Screen.LineHeight;
  const height = Screen.Top + (row + (isBig ? 2 : 1)) * Screen.LineHeight - y;
  // This leaves big capitals in the middle of their band.
  const top = isBig && (height + 2 - Glyph.BigHeight) >> 1;
  const start = x ? -1 : text.indexOf('[');
  if (style & Style.Centred) left = (width - text.length * pitch) >> 1;
  job.set(E.toArrayBuffer(text), Job.Text);
  paint(
    x | (y << 8) | (width << 16) | (height << 24),
    (style & Style.LookBits) | (Shape.Band << 8),
    fonts[pitch],
    text.length | (top << 8) | (left << 16),
  );
  if (start < 0) return;
  // A choice in brackets is lit up as well, so it shows by shape and by colour.
  text = text.substr(start, text.indexOf(']') + 1 - start);
  if (text) drawBand(left + start * pitch, row, text.length * pitch, text, Look.Cursor | isBig, 0);
}

/** In as many bands as the strip needs. */
export function fillArea(x: number, y: number, width: number, height: number, colour: number): void {
  const most = ((Job.Size - Job.Strip) / 2 / width) | 0;
  palette[Paint.Box] = colour;
  for (; width && height > 0; y += most, height -= most)
    drawShape(x, y, width, Math.min(most, height), Shape.Box);
}

/** Sets the maze whose tiles are painted, and how many of them are in view. */
export function useMaze(maze: Maze, tiling: Tiling, columns: number, rows: number, hasZeros: boolean): void {
  const pitch = tiling.digitPitch;
  const placing = (tiling.inkTop << 8) | (tiling.inkLeft << 16);
  // Both lists are in the order of Job.
  jobWords.set([
    tiling.left | (tiling.top << 8) | (tiling.tileWidth << 16) | (tiling.tileHeight << 24),
    fonts[pitch],
    placing + 2,
    placing + 1 + ((pitch >> 1) << 16),
  ]);
  job.set([columns, rows, maze.width, hasZeros ? 0 : 10], Job.Columns);
  job.set(maze.cells, Job.Cells);
}

/** Moves the view to this column and row, and paints it. */
export function drawTiles(maze: Maze, column: number, row: number, trail: Uint8Array, look: Look): void {
  job.set([column, row], Job.FirstColumn);
  job.set(trail, Job.Trail);
  tiles(maze.cells.length, look);
}

/** Of the maze that was given to `useMaze`. A cell that is out of view is left out. */
export function drawCell(_grid: unknown, cell: number, look: Look, _letter?: string): void {
  tile(cell, look);
}

// Only a large screen's code asks for these.
export const compileTiles: () => void = undefined!;
export const useTiling: (tiling: Tiling, hasLeadingZeros: boolean) => void = undefined!;
export const drawMaze: (maze: Maze, visited: Uint8Array) => void = undefined!;
