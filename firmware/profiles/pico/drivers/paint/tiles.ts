import type { Maze } from '../../../../../shared/engine/maze.ts';
import { Screen, type Tiling } from '../../layout.ts';
import { openWindow, send } from '../panel.ts';
import { type Canvas, canvasOnStrip, fillArea, strip, useFont } from './strip.ts';
import { Look } from '../../../../board/paint/looks.ts';
import { Colour, backdrop, colours } from '../../../../board/paint/theme.ts';

interface Tiles {
  width: number;
  cells: Sequence<number>;
}

const enum Piece {
  LeftEdge = 10,
  RightEdge,
  HalfSpace,
}

/** The looks that have bars at the sides, and at the top and bottom, as sets of bits. */
const SIDE_BARS = (1 << Look.Cursor) | (1 << Look.CursorUnlit) | (1 << Look.Goal) | (1 << Look.Refused);
const END_BARS = (1 << Look.Cursor) | (1 << Look.CursorUnlit) | (1 << Look.Goal) | (1 << Look.Route);

let tiling: Tiling;
let tileWidth: number;
let tileHeight: number;
let thickness: number;
/** Numbers below this have no leading zero. */
let loneBelow: number;
let canvas: Canvas;
let tilePixels: Uint8Array;
let sendTiles: (
  cells: Uint8Array,
  visited: Uint8Array,
  plain: Uint8Array[],
  trail: Uint8Array[],
  cell: number,
  end: number,
) => void;

export function useTiling(chosen: Tiling, hasLeadingZeros: boolean): void {
  loneBelow = hasLeadingZeros ? 0 : 10;
  tiling = chosen;
  tileWidth = chosen.tileWidth;
  tileHeight = chosen.tileHeight;
  thickness = tileWidth > 23 && tileHeight > 20 ? 2 : 1;
  canvas = useFont(canvasOnStrip(tileHeight), chosen.digitPitch);
  tilePixels = strip.subarray(0, tileWidth * tileHeight * 2);
}

/** Each look has a shape of its own: an underline, a frame, corners, side bars or rails. */
function render(left: number, right: number, text: string, look: Look): void {
  const ink = colours[look * 4];
  const bottom = tileHeight - 1;
  const side = ((SIDE_BARS >> look) & 1) * thickness;
  const end = ((END_BARS >> look) & 1) * thickness;
  canvas
    .useColour(look === Look.Cursor ? Colour.White : look && look !== Look.CursorUnlit ? ink : backdrop)
    .box(left, 0, right, bottom)
    .useColour(colours[look * 4 + 1])
    .box(
      left + side,
      end,
      right - (look ? side : 1),
      bottom - (look > Look.Trail ? end : 1 + look * thickness),
    );
  if (look === Look.Goal) {
    const corner = thickness * 3 + 2;
    canvas.box(left + corner, 0, right - corner, bottom).box(left, corner, right, bottom - corner);
  }
  canvas
    .useColour(ink)
    .letter(text, left + tiling.inkLeft + (text[1] ? 0 : tiling.digitPitch >> 1), tiling.inkTop);
}

/** `letter` takes the number's place. Each call costs a third of a millisecond, so this makes few. */
export function drawCell(grid: Tiles, cell: number, look: Look, letter?: string): void {
  const value = grid.cells[cell];
  render(0, tileWidth - 1, letter || (value > 9 || loneBelow ? '' : '0') + value, look);
  const x = tiling.left + (cell % grid.width) * tileWidth;
  openWindow(x, tiling.top + ((cell / grid.width) | 0) * tileHeight, tileWidth, tileHeight);
  send(tilePixels);
}

/** Of a tile that holds ten digits and half a space. */
function wideWidth(): number {
  return tileWidth + 8 * tiling.digitPitch + (tiling.digitPitch >> 1);
}

/** Draws one wide tile of all ten digits in the strip's first or second place, and cuts it into digits and edges. */
function cutPieces(look: Look, place: number): Uint8Array[] {
  const pitch = tiling.digitPitch;
  const width = wideWidth();
  const left = place * width;
  const first = left + tiling.inkLeft;
  const column = tileHeight * 2;
  const pieces: Uint8Array[] = [];
  render(left, left + width - 1, '0123456789', look);
  let at = first * column;
  for (const size = pitch * column; pieces.length < 10; at += size)
    pieces.push(strip.subarray(at, at + size));
  const edge = at + (pitch >> 1) * column;
  pieces.push(
    strip.subarray(left * column, first * column),
    strip.subarray(edge, (left + width) * column),
    strip.subarray(at, edge),
  );
  return pieces;
}

/** Has Espruino compile the loop that is a third of a maze's painting. That would add 30 ms to the load. */
export function compileTiles(): void {
  'packed';
  sendTiles = function (cells, visited, plain, trail, cell, end): void {
    'jit';
    for (let pieces, value; cell < end; cell++) {
      pieces = visited[cell >> 3] & (1 << (cell & 7)) ? trail : plain;
      value = cells[cell];
      if (value < loneBelow)
        send(
          pieces[Piece.LeftEdge],
          pieces[Piece.HalfSpace],
          pieces[value],
          pieces[Piece.HalfSpace],
          pieces[Piece.RightEdge],
        );
      else
        send(pieces[Piece.LeftEdge], pieces[(value / 10) | 0], pieces[value % 10], pieces[Piece.RightEdge]);
    }
  };
}

/** Paints the whole maze area, every cell plain or as trail. */
export function drawMaze(maze: Maze, visited: Uint8Array): void {
  const width = maze.width;
  const left = tiling.left;
  const top = tiling.top;
  const right = left + width * tileWidth;
  const bottom = top + maze.height * tileHeight;
  fillArea(0, 0, Screen.Width, top, backdrop);
  fillArea(0, top, left, bottom - top, backdrop);
  fillArea(right, top, Screen.Width - right, bottom - top, backdrop);
  fillArea(0, bottom, Screen.Width, Screen.MazeHeight - bottom, backdrop);
  // Ten big digits do not fit the strip, but such a maze has few cells.
  if (tiling.scale > 1)
    maze.cells.forEach((_, cell) => drawCell(maze, cell, (visited[cell >> 3] >> (cell & 7)) & 1));
  else {
    // Tall tiles leave the strip no room for both looks at once, so their trail is drawn afterwards.
    const hasRoom = wideWidth() * tileHeight * 4 <= strip.length;
    const plain = cutPieces(Look.Plain, 0);
    let trail = hasRoom ? cutPieces(Look.Trail, 1) : plain;
    for (let y = top, cell = 0; y < bottom; y += tileHeight, cell += width) {
      openWindow(left, y, right - left, tileHeight);
      sendTiles(maze.cells, visited, plain, trail, cell, cell + width);
    }
    if (hasRoom) return;
    trail = cutPieces(Look.Trail, 0);
    visited.forEach((bits, eighth) => {
      for (let cell = eighth * 8; bits; bits >>= 1, cell++)
        if (bits & 1) {
          openWindow(
            left + (cell % width) * tileWidth,
            top + ((cell / width) | 0) * tileHeight,
            tileWidth,
            tileHeight,
          );
          sendTiles(maze.cells, visited, trail, trail, cell, cell + 1);
        }
    });
  }
}
