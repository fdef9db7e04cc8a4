/** The part of a large maze that is in view, and the gauge that shows where it lies. */
import { openWindow, send } from '#profile/drivers/panel.ts';
import { tileRowPainter } from '#profile/drivers/tile-rows.ts';
import { Glyph, Screen } from '#profile/layout.ts';
import { type Maze, goalOf } from '../../../shared/engine/maze.ts';
import { Look } from '../paint/looks.ts';
import { fillArea, strip } from '../paint/strip.ts';
import { backdrop, colours } from '../paint/theme.ts';
import { canvas, drawCell, loneBelow, render, tileHeight, tileWidth, tiling } from '../paint/tiles.ts';

const Gauge = {
  /** Of the band to the right of a maze that scrolls. */
  Width: 7,
  Thickness: 2,
  /** In the font of short digits: the middle one of nine, from up and left to down and right. */
  NoArrow: 62,
};

let maze: Maze;
let columns: number;
let rows: number;
let firstColumn: number;
let firstRow: number;

/** The first place in view along one side. It stays while the neighbours show, and then centres on `place`. */
function firstFor(first: number, shown: number, size: number, place: number): number {
  if (place > first && place + 1 < first + shown) return first;
  // At the maze's own edge there is no neighbour to show, and this is `first` again.
  return Math.max(0, Math.min(size - shown, place - (shown >> 1)));
}

/** Returns whether the view moved, and so must be painted again. */
export function bringIntoView(cell: number): boolean {
  const column = firstFor(firstColumn, columns, maze.width, cell % maze.width);
  const row = firstFor(firstRow, rows, maze.height, (cell / maze.width) | 0);
  if (column === firstColumn && row === firstRow) return false;
  tiling.left -= (column - firstColumn) * tileWidth;
  tiling.top -= (row - firstRow) * tileHeight;
  firstColumn = column;
  firstRow = row;
  return true;
}

/** Call it after `useTiling`. Clears what the rows of tiles leave. */
export function openViewport(shown: Maze, cell: number): void {
  maze = shown;
  columns = Math.min(maze.width, (Screen.Width / tileWidth) | 0);
  rows = Math.min(maze.height, (Screen.MazeHeight / tileHeight) | 0);
  firstColumn = firstRow = 0;
  const bottom = tiling.top + rows * tileHeight;
  // Boards with larger digits never scroll, and are painted tile by tile.
  fillArea(0, 0, Screen.Width, tiling.digitPitch === Glyph.NarrowPitch ? tiling.top : bottom, backdrop);
  fillArea(0, bottom, Screen.Width, Screen.MazeHeight - bottom, backdrop);
  bringIntoView(cell);
}

/** -1 if the place is before those in view, 1 if it is after, and 0 if it is one of them. */
function sideOf(place: number, first: number, shown: number): number {
  return place < first ? -1 : place < first + shown ? 0 : 1;
}

/** From -4 for up and left, through 0 for in view, to 4 for down and right. */
export function wayTo(cell: number): number {
  return (
    sideOf(cell % maze.width, firstColumn, columns) + 3 * sideOf((cell / maze.width) | 0, firstRow, rows)
  );
}

function drawGauge(top: number): void {
  const left = Screen.Width - Gauge.Width;
  const bottom = Screen.MazeHeight - Gauge.Thickness;
  const way = wayTo(goalOf(maze));
  const thumb = colours[Look.Quiet * 4];
  if (rows < maze.height)
    fillArea(
      left + 3,
      ((firstRow * bottom) / maze.height) | 0,
      Gauge.Thickness,
      ((rows * bottom) / maze.height) | 0,
      thumb,
    );
  if (columns < maze.width) {
    fillArea(0, bottom, left, Gauge.Thickness, backdrop);
    fillArea(
      ((firstColumn * left) / maze.width) | 0,
      bottom,
      ((columns * left) / maze.width) | 0,
      Gauge.Thickness,
      thumb,
    );
  }
  if (!way) return;
  canvas
    .useColour(colours[Look.Goal * 4 + 1])
    .box(0, 0, Gauge.Width, tileHeight)
    .useColour(colours[Look.Goal * 4])
    .letter(String.fromCharCode(Gauge.NoArrow + way), 0, (tileHeight - Glyph.DigitHeight) >> 1);
  openWindow(left, way < -1 ? top : top + (rows - 1) * tileHeight, Gauge.Width, tileHeight);
  send(strip.subarray(0, Gauge.Width * tileHeight * 2));
}

/** Paints every cell in view plain or as trail. */
export function drawViewport(visited: Uint8Array): void {
  if (tiling.digitPitch !== Glyph.NarrowPitch)
    return maze.cells.forEach((_, cell) => drawCell(maze, cell, (visited[cell >> 3] >> (cell & 7)) & 1));
  const column = tileHeight * 2;
  const pixels = strip.subarray(0, Screen.Width * column);
  const top = tiling.top + firstRow * tileHeight;
  // The strip holds a row of the screen, and past its right edge a blank tile of each look.
  canvas.useColour(backdrop).box(0, 0, Screen.Width, tileHeight);
  render(Screen.Width, Screen.Width + tileWidth - 1, '', Look.Plain);
  render(Screen.Width + tileWidth, Screen.Width + 2 * tileWidth - 1, '', Look.Trail);
  const row = strip.subarray((tiling.left + firstColumn * tileWidth) * column);
  const paintRow = tileRowPainter(tiling, strip.subarray(pixels.length), row, loneBelow, colours[0]);
  let cell = firstRow * maze.width + firstColumn;
  for (let y = top, end = top + rows * tileHeight; y < end; y += tileHeight, cell += maze.width) {
    const trailBits = (visited[cell >> 3] | (visited[(cell + columns - 1) >> 3] << 8)) >> (cell & 7);
    paintRow(maze.cells.subarray(cell, cell + columns), trailBits);
    openWindow(0, y, Screen.Width, tileHeight);
    send(pixels);
  }
  drawGauge(top);
}
