import type { Tiling } from '../../firmware/profiles/common/tiling.ts';
import { Limit } from '../../shared/engine/maze.ts';
import type { Face } from './faces.ts';
import type { GlyphReading } from './glyphs.ts';

export type TileMark = 'plain' | 'trail' | 'goal' | 'cursor' | 'refused' | 'route';

export interface TileReading {
  /** -1 for the mascot's face. */
  value: number;
  /** As they are drawn, with or without a leading zero. */
  digits: string;
  mark: TileMark;
  /** Whether the cursor's frame is in the lit half of its blink. */
  frameLit: boolean;
  ink: number;
  paper: number;
}

/** Of a maze that scrolls, the part in view. */
export interface MazeReading {
  width: number;
  height: number;
  tiles: TileReading[];
  /** An arrow, if the goal is out of view. */
  towardsGoal?: string;
}

const WHITE = 0xffff;

const SIDES = Array.from({ length: Limit.LargestSide - 1 }, (_, less) => Limit.LargestSide - less);

interface Board {
  width: number;
  height: number;
  tiling: Tiling;
}

const boardsByFace = new Map<Face, Board[]>();

/** Largest first, since the middle of a board can pass for a smaller one. */
function boardsIn(face: Face): Board[] {
  const { Screen, tilingFor } = face.layout;
  const inView = (width: number, height: number): Board => {
    const tiling = tilingFor(width, height);
    return {
      width: Math.min(width, Math.floor(Screen.Width / tiling.tileWidth)),
      height: Math.min(height, Math.floor(Screen.MazeHeight / tiling.tileHeight)),
      tiling,
    };
  };
  if (!boardsByFace.has(face))
    boardsByFace.set(
      face,
      SIDES.flatMap((width) => SIDES.map((height) => inView(width, height))).sort(
        (a, b) => b.width - a.width || b.height - a.height,
      ),
    );
  return boardsByFace.get(face)!;
}

function mascotIn(paper: number): TileReading {
  return { value: -1, digits: ':)', mark: 'cursor', frameLit: false, ink: 0, paper };
}

function readTile(
  pixels: Uint16Array,
  face: Face,
  tiling: Tiling,
  column: number,
  row: number,
): TileReading | undefined {
  const { tileWidth, tileHeight, digitPitch, scale } = tiling;
  const [left, top] = [tiling.left + column * tileWidth, tiling.top + row * tileHeight];
  const digitAt = (offset: number): GlyphReading | undefined =>
    face.digits[digitPitch].read(pixels, left + tiling.inkLeft + offset, top + tiling.inkTop, scale);
  const tens = digitAt(0);
  const units = digitAt(tens ? digitPitch : digitPitch >> 1);
  const pixelAt = (x: number, y: number): number => pixels[(top + y) * face.layout.Screen.Width + left + x];
  if (!units) return pixelAt(1, tileHeight >> 1) === face.mascot ? mascotIn(face.mascot) : undefined;
  const digits = (tens?.character ?? '') + units.character;
  // Marks are told apart by shape alone, as a colour-blind player would have to.
  const isMarked = (x: number, y: number): boolean => pixelAt(x, y) !== units.paper;
  const [middleX, middleY] = [tileWidth >> 1, tileHeight >> 1];
  let mark: TileMark = 'plain';
  if (isMarked(0, middleY)) mark = isMarked(middleX, 0) ? 'cursor' : 'refused';
  else if (isMarked(middleX, 0)) mark = 'route';
  else if (isMarked(0, 0)) mark = 'goal';
  else if (pixelAt(middleX, tileHeight - face.underline) === units.ink) mark = 'trail';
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

/** It stands at the right edge, somewhere. */
function readArrow(pixels: Uint16Array, { arrows, layout: { Screen, Glyph } }: Face): string | undefined {
  for (let y = 0; arrows && y + Glyph.DigitHeight <= Screen.MazeHeight; y++) {
    const arrow = arrows.read(pixels, Screen.Width - Glyph.NarrowPitch, y, 1);
    if (arrow) return arrow.character;
  }
  return undefined;
}

/** With the row of the panel where the maze's area ends. */
export function readMaze(
  pixels: Uint16Array,
  face: Face,
): [maze: MazeReading, areaHeight: number] | undefined {
  for (const { width, height, tiling } of boardsIn(face)) {
    const tiles: TileReading[] = [];
    for (
      let tile;
      (tile = readTile(pixels, face, tiling, tiles.length % width, Math.floor(tiles.length / width)));
    ) {
      if (tiles.push(tile) < width * height) continue;
      const towardsGoal = readArrow(pixels, face);
      return [{ width, height, tiles, ...(towardsGoal && { towardsGoal }) }, tiling.areaHeight];
    }
  }
  return undefined;
}
