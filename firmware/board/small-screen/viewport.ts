/** The part of a large maze that is in view, and the gauge that shows where it lies. */
import { openWindow, send } from '#profile/drivers/panel.ts';
import { Glyph, Screen } from '#profile/layout.ts';
import { type Maze, goalOf } from '../../../shared/engine/maze.ts';
import { Look } from '../paint/looks.ts';
import { fillArea, strip } from '../paint/strip.ts';
import { backdrop, colours } from '../paint/theme.ts';
import { canvas, loneBelow, tileHeight, tileWidth, tiling } from '../paint/tiles.ts';

const Gauge = {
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
let drawRow: (
  on: typeof canvas,
  cells: Sequence<number>,
  visited: Uint8Array,
  cell: number,
  end: number,
  x: number,
  width: number,
) => void;

/** Has Espruino compile the loop that is most of a scroll. */
export function compileRows(): void {
  'packed';
  drawRow = function (on, cells, visited, cell, end, x, width): void {
    'jit';
    const bottom = tileHeight - 2;
    const inkLeft = tiling.inkLeft;
    const inkTop = tiling.inkTop;
    const loneLeft = inkLeft + (tiling.digitPitch >> 1);
    const lone = loneBelow;
    // Both looks have the same ink, which is also the trail's underline.
    const ink = colours[0];
    const plain = colours[Look.Plain * 4 + 1];
    const trail = colours[Look.Trail * 4 + 1];
    for (let value; cell < end; cell++) {
      value = cells[cell];
      if (visited[cell >> 3] & (1 << (cell & 7)))
        on.useColour(trail)
          .box(x, 0, x + width - 1, bottom)
          .useColour(ink)
          .box(x, bottom + 1, x + width - 1, bottom + 1);
      else
        on.useColour(plain)
          .box(x, 0, x + width - 2, bottom)
          .useColour(ink);
      if (value > 9) on.letter(value, x + inkLeft, inkTop);
      else if (value < lone) on.letter(value, x + loneLeft, inkTop);
      else on.letter('0' + value, x + inkLeft, inkTop);
      x += width;
    }
  };
}

/** The first place in view along one side. It stays while the neighbours show, and then centres on `place`. */
function firstFor(first: number, shown: number, size: number, place: number): number {
  if (Math.max(place - 1, 0) >= first && Math.min(place + 1, size - 1) < first + shown) return first;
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
  fillArea(0, 0, Screen.Width, tiling.top, backdrop);
  fillArea(0, bottom, Screen.Width, Screen.MazeHeight - bottom, backdrop);
  bringIntoView(cell);
}

/** -1 if the place is before those in view, 1 if it is after, and 0 if it is one of them. */
function sideOf(place: number, first: number, shown: number): number {
  return place < first ? -1 : place < first + shown ? 0 : 1;
}

export function isInView(cell: number): boolean {
  return !sideOf(cell % maze.width, firstColumn, columns) && !sideOf((cell / maze.width) | 0, firstRow, rows);
}

function drawGauge(): void {
  const left = Screen.Width - Gauge.Width;
  const length = Screen.MazeHeight - Gauge.Thickness;
  const goal = goalOf(maze);
  const way =
    sideOf(goal % maze.width, firstColumn, columns) + 3 * sideOf((goal / maze.width) | 0, firstRow, rows);
  const thumb = colours[Look.Quiet * 4];
  if (columns < maze.width) {
    fillArea(0, length, left, Gauge.Thickness, backdrop);
    fillArea(
      ((firstColumn * left) / maze.width) | 0,
      length,
      ((columns * left) / maze.width) | 0,
      Gauge.Thickness,
      thumb,
    );
  }
  if (rows < maze.height)
    fillArea(
      left + 3,
      ((firstRow * length) / maze.height) | 0,
      Gauge.Thickness,
      ((rows * length) / maze.height) | 0,
      thumb,
    );
  if (!way) return;
  canvas
    .useColour(colours[Look.Goal * 4 + 1])
    .box(0, 0, Gauge.Width, tileHeight)
    .useColour(colours[Look.Goal * 4])
    .letter(String.fromCharCode(Gauge.NoArrow + way), 0, (tileHeight - Glyph.DigitHeight) >> 1);
  openWindow(left, tiling.top + (firstRow + (way < -1 ? 0 : rows - 1)) * tileHeight, Gauge.Width, tileHeight);
  send(strip.subarray(0, Gauge.Width * tileHeight * 2));
}

/** Paints every cell in view plain or as trail. */
export function drawViewport(visited: Uint8Array): void {
  const pixels = strip.subarray(0, Screen.Width * tileHeight * 2);
  const left = tiling.left + firstColumn * tileWidth;
  for (let row = firstRow; row < firstRow + rows; row++) {
    const cell = row * maze.width + firstColumn;
    canvas.useColour(backdrop).box(0, 0, Screen.Width - 1, tileHeight);
    drawRow(canvas, maze.cells, visited, cell, cell + columns, left, tileWidth);
    openWindow(0, tiling.top + row * tileHeight, Screen.Width, tileHeight);
    send(pixels);
  }
  drawGauge();
}
