/** Where things sit on the panel. The painter draws by these, and the simulator reads by them. */
import type { Tiling } from '../common/tiling.ts';

export type { Tiling };

export const Screen = {
  Width: 240,
  Height: 320,
  /** The rows above this one hold the maze during play. */
  MazeHeight: 272,
  LineHeight: 16,
  Lines: 20,
  /** Of the first line. */
  Top: 0,
  Columns: 30,
  /** No text comes nearer to the edge. */
  Margin: 4,
  /** The rest of the last line holds the clock. */
  MessageWidth: 176,
};

export const Row = { Factors: 17, Note: 18, Last: 19 };

/** How many characters fit in each kind of place. */
export const Room = {
  Line: 29,
  BigLine: 14,
  /** After the pointer. */
  Entry: 27,
  BigEntry: 12,
  /** An entry's label and the gap before its value. */
  Label: 14,
  BigLabel: 9,
  /** Of a page to the left or the right, beside its arrow. */
  Side: 12,
  Table: 24,
  Message: 21,
  Clock: 7,
  /** How many lines a paragraph may have. */
  TextLines: 3,
};

export const Glyph = {
  Pitch: 8,
  BigPitch: 16,
  BigHeight: 30,
  NarrowPitch: 6,
  TallPitch: 10,
  TallHeight: 16,
  /** With a blank row, so that each column is two whole bytes, which compress better. */
  Height: 16,
  DigitHeight: 12,
  /** Blank rows above a glyph in its line, before scaling. */
  Top: 1,
};

/** The title's tiles, which are those of a board of this size. */
export const Logo = { Rows: 5, Columns: 6, BoardHeight: 8, Top: 15, TileHeight: 32 };

export function tilingFor(width: number, height: number): Tiling {
  // Boards up to these sizes get tall digits, and up to the next, digits of twice the size.
  const isRoomy = width <= 9 && height <= 12;
  const scale = width > 6 || height > 8 ? 1 : 2;
  const areaHeight = isRoomy ? Screen.MazeHeight - Screen.LineHeight : Screen.MazeHeight;
  const tileWidth = Math.min((Screen.Width / width) | 0, scale > 1 ? 40 : 26);
  const tileHeight = Math.min((areaHeight / height) | 0, scale > 1 ? 32 : isRoomy ? 21 : 22);
  const isTall = isRoomy && scale < 2;
  const digitPitch = width > 12 ? Glyph.NarrowPitch : isTall ? Glyph.TallPitch : Glyph.Pitch * scale;
  return {
    tileWidth,
    tileHeight,
    left: (Screen.Width - tileWidth * width) >> 1,
    top: (areaHeight - tileHeight * height) >> 1,
    areaHeight,
    scale,
    digitPitch,
    inkLeft: (tileWidth + 1 - 2 * digitPitch) >> 1,
    inkTop: (tileHeight - 1 - (isTall ? Glyph.TallHeight : Glyph.DigitHeight * scale)) >> 1,
  };
}
