/** The part of a large maze that is in view, and the gauge that shows where it lies. */
import { drawSign, drawTiles, fillArea, useMaze } from '#profile/drivers/painter.ts';
import { Screen, type Tiling } from '#profile/layout.ts';
import { byte } from '../../../shared/engine/bytes.ts';
import { type Maze, goalOf } from '../../../shared/engine/maze.ts';
import { Look } from '../paint/looks.ts';
import { backdrop, colours } from '../paint/theme.ts';

const Gauge = {
  /** Of the band to the right of a maze that scrolls. */
  Width: 7,
  Thickness: 2,
  /** In the font of short digits: the middle one of nine, from up and left to down and right. */
  NoArrow: 62,
};

let maze: Maze;
export let tiling: Tiling;
let tileHeight: number;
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
  firstColumn = column;
  firstRow = row;
  return true;
}

/** Clears what the tiles leave. */
export function openViewport(shown: Maze, chosen: Tiling, hasLeadingZeros: boolean, cell: number): void {
  maze = shown;
  tiling = chosen;
  tileHeight = tiling.tileHeight;
  columns = Math.min(maze.width, (Screen.Width / tiling.tileWidth) | 0);
  rows = Math.min(maze.height, (Screen.MazeHeight / tileHeight) | 0);
  firstColumn = firstRow = 0;
  const top = tiling.top;
  const right = tiling.left + columns * tiling.tileWidth;
  const height = rows * tileHeight;
  useMaze(maze, tiling, columns, rows, hasLeadingZeros);
  fillArea(0, 0, Screen.Width, top, backdrop);
  fillArea(0, top, tiling.left, height, backdrop);
  fillArea(right, top, Screen.Width - right, height, backdrop);
  fillArea(0, top + height, Screen.Width, Screen.MazeHeight - top - height, backdrop);
  bringIntoView(cell);
}

function drawGauge(): void {
  const left = Screen.Width - Gauge.Width;
  const bottom = Screen.MazeHeight - Gauge.Thickness;
  const thumb = colours[Look.Quiet * 4];
  const width = maze.width;
  const height = maze.height;
  const column = (goalOf(maze) % width) - firstColumn;
  const row = ((goalOf(maze) / width) | 0) - firstRow;
  // From -4 for up and left, through 0 for in view, to 4 for down and right.
  const way = (column < 0 ? -1 : column < columns ? 0 : 1) + (row < 0 ? -3 : row < rows ? 0 : 3);
  const across = left / width;
  const down = bottom / height;
  const arrowTop = tiling.top + (way < -1 ? 0 : (rows - 1) * tileHeight);
  fillArea(left, 0, Gauge.Width, bottom, backdrop);
  if (rows < height) fillArea(left + 3, (firstRow * down) | 0, Gauge.Thickness, (rows * down) | 0, thumb);
  if (columns < width) {
    fillArea(0, bottom, left, Gauge.Thickness, backdrop);
    fillArea((firstColumn * across) | 0, bottom, (columns * across) | 0, Gauge.Thickness, thumb);
  }
  if (way) drawSign(left, arrowTop, Gauge.Width, tileHeight, Look.Goal, byte(Gauge.NoArrow + way));
}

/** Paints every cell in view: in this look if it has a bit in `trail`, or else plain. */
export function drawViewport(trail: Uint8Array, look: Look): void {
  drawTiles(maze, firstColumn, firstRow, trail, look);
  if (columns < maze.width || rows < maze.height) drawGauge();
}
