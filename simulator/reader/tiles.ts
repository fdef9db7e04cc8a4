import { NARROW_DIGIT_FONT, TALL_DIGIT_FONT, TEXT_FONT } from '../../shared/bundle/font.ts';
import { Limit } from '../../shared/engine/maze.ts';
import { Glyph, Screen, type Tiling, tilingFor } from '#profile/layout.ts';
import { GlyphReader, type GlyphReading } from './glyphs.ts';

export type TileMark = 'plain' | 'trail' | 'goal' | 'cursor' | 'refused' | 'route';

export interface TileReading {
  value: number;
  /** As they are drawn, with or without a leading zero. */
  digits: string;
  mark: TileMark;
  /** Whether the cursor's frame is in the lit half of its blink. */
  frameLit: boolean;
  ink: number;
  paper: number;
}

export interface MazeReading {
  width: number;
  height: number;
  tiles: TileReading[];
}

const WHITE = 0xffff;
const wideDigits = new GlyphReader(TEXT_FONT, Glyph.DigitHeight, /\d/);
const DIGITS_BY_PITCH: Partial<Record<number, GlyphReader>> = {
  [Glyph.NarrowPitch]: new GlyphReader(NARROW_DIGIT_FONT, Glyph.DigitHeight),
  [Glyph.TallPitch]: new GlyphReader(TALL_DIGIT_FONT, Glyph.TallHeight),
};

const SIDES = Array.from({ length: Limit.LargestSide - 1 }, (_, less) => Limit.LargestSide - less);
/** Largest first, since the middle of a board can pass for a smaller one. */
const BOARDS = SIDES.flatMap((width) =>
  SIDES.map((height) => ({ width, height, tiling: tilingFor(width, height) })),
);

function readTile(pixels: Uint16Array, tiling: Tiling, column: number, row: number): TileReading | undefined {
  const { tileWidth, tileHeight, digitPitch, scale } = tiling;
  const [left, top] = [tiling.left + column * tileWidth, tiling.top + row * tileHeight];
  const digitAt = (offset: number): GlyphReading | undefined =>
    (DIGITS_BY_PITCH[digitPitch] ?? wideDigits).read(
      pixels,
      left + tiling.inkLeft + offset,
      top + tiling.inkTop,
      scale,
    );
  const tens = digitAt(0);
  const units = digitAt(tens ? digitPitch : digitPitch / 2);
  if (!units) return undefined;
  const digits = (tens?.character ?? '') + units.character;
  // Marks are told apart by shape alone, as a colour-blind player would have to.
  const pixelAt = (x: number, y: number): number => pixels[(top + y) * Screen.Width + left + x];
  const isMarked = (x: number, y: number): boolean => pixelAt(x, y) !== units.paper;
  const [middleX, middleY] = [tileWidth >> 1, tileHeight >> 1];
  let mark: TileMark = 'plain';
  if (isMarked(0, middleY)) mark = isMarked(middleX, 0) ? 'cursor' : 'refused';
  else if (isMarked(middleX, 0)) mark = 'route';
  else if (isMarked(0, 0)) mark = 'goal';
  else if (isMarked(middleX, tileHeight - 2)) mark = 'trail';
  const frameLit = mark === 'cursor' && pixelAt(0, 0) === WHITE;
  return {
    value: Number(digits),
    digits,
    mark,
    frameLit,
    ink: units.ink,
    paper: units.paper,
  };
}

export function readMaze(pixels: Uint16Array): MazeReading | undefined {
  for (const { width, height, tiling } of BOARDS) {
    const tiles: TileReading[] = [];
    for (let tile; (tile = readTile(pixels, tiling, tiles.length % width, Math.floor(tiles.length / width)));)
      if (tiles.push(tile) === width * height) return { width, height, tiles };
  }
  return undefined;
}
