/** Where things sit on the shield's panel. The painter draws by these, and the simulator reads by them. */
import type { Tiling } from '../common/tiling.ts';

export type { Tiling };

export const Screen = {
  Width: 160,
  Height: 128,
  /** The rows above this one hold the maze during play. */
  MazeHeight: 98,
  LineHeight: 10,
  Lines: 13,
  /** The first line starts above the panel, so it serves only as the top of a title. */
  Top: -2,
  Columns: 26,
  /** No text comes nearer to the edge. */
  Margin: 2,
  /** The rest of the last line holds the clock. */
  MessageWidth: 122,
};

export const Row = { Factors: 10, Note: 11, Last: 12 };

/** How many characters fit in each kind of place. */
export const Room = {
  Line: 26,
  BigLine: 19,
  /** After the pointer. */
  Entry: 24,
  BigEntry: 17,
  /** An entry's label and the gap before its value. A longer value pushes further left. */
  Label: 16,
  BigLabel: 12,
  /** Of a page to the left or the right, beside its arrow. */
  Side: 11,
  Table: 22,
  Message: 20,
  Clock: 6,
  /** How many lines a paragraph may have. */
  TextLines: 4,
};

export const Glyph = {
  Pitch: 6,
  BigPitch: 8,
  BigHeight: 15,
  NarrowPitch: 7,
  TallPitch: 10,
  TallHeight: 16,
  Height: 10,
  DigitHeight: 8,
  /** Blank rows above a glyph in its line. Big text has two more. */
  Top: 0,
};

/** The title's tiles, which are those of a board of this size. */
export const Logo = { Rows: 4, Columns: 6, BoardHeight: 5, Top: 0, TileHeight: 19 };

/**
 * A board with more columns or rows scrolls, and leaves the rest of the width to its gauge. With nine columns,
 * the numbers would run together.
 */
const Shown = { Columns: 8, Rows: 8, Width: 153, Height: 96 };

export function tilingFor(width: number, height: number): Tiling {
  const scrolls = width > Shown.Columns || height > Shown.Rows;
  const columns = Math.min(width, Shown.Columns);
  const rows = Math.min(height, Shown.Rows);
  const areaWidth = scrolls ? Shown.Width : Screen.Width;
  const areaHeight = height > 4 || scrolls ? Screen.MazeHeight : Screen.MazeHeight - Screen.LineHeight;
  const tileWidth = Math.min((areaWidth / columns) | 0, 26);
  const size = width > 8 || height > 6 ? 0 : width > 6 || height > 4 ? 1 : 2;
  const tileHeight = Math.min(((scrolls ? Shown.Height : areaHeight) / rows) | 0, size ? 22 : 14);
  const digitPitch = [Glyph.NarrowPitch, Glyph.BigPitch, Glyph.TallPitch][size];
  return {
    tileWidth,
    tileHeight,
    left: (areaWidth - tileWidth * columns) >> 1,
    top: scrolls && rows < height ? 0 : (areaHeight - tileHeight * rows) >> 1,
    areaHeight,
    scale: 1,
    digitPitch,
    inkLeft: (tileWidth + 1 - 2 * digitPitch) >> 1,
    inkTop: (tileHeight - [Glyph.DigitHeight, 12, Glyph.TallHeight][size]) >> 1,
  };
}
