/** Draws a maze, to be solved or with its answer. */
import { goalOf } from '../../shared/engine/maze.ts';
import { sideCells } from '../../shared/mazes/twists/branches.ts';
import type { TwistedMaze } from '../../shared/mazes/twists/twist.ts';
import type { Language } from '../../words/languages.ts';
import { Ink, type Pen, type Point } from '../pen.ts';
import { type Board, breadthOf, cellBox, centreOf } from './cells.ts';
import { drawTwist, treasuresOf } from './twists.ts';

/** How round a tile's corners are, as a share of its height. */
const ROUNDING = 0.2;

/** A ring round the start, and a black goal. */
function drawEnds(pen: Pen, board: Board): void {
  const ring = cellBox(board, 0);
  pen.box(ring, { radius: ring.height / 2, stroke: board.cellHeight * 0.06, fill: Ink.White });
  pen.box(cellBox(board, goalOf(board.maze)), { radius: ring.height * ROUNDING, fill: Ink.Black });
}

function drawNumbers(
  pen: Pen,
  board: Board,
  size: number,
  onBlack: Set<number>,
  hidden = new Set<number>(),
): void {
  const { maze, cellWidth } = board;
  const { cells } = maze;
  const areAlike = (a: number, b: number): boolean =>
    !hidden.has(b) && onBlack.has(a) === onBlack.has(b) && `${cells[a]}`.length === `${cells[b]}`.length;
  for (let first = 0, end = 1; first < cells.length; first = end++) {
    if (hidden.has(first)) continue;
    while (first && end % maze.width && areAlike(first, end)) end++;
    const white = onBlack.has(first);
    const style = { size, bold: white || !first, ink: white ? Ink.White : Ink.Black };
    pen.numbers(Array.from(cells.subarray(first, end)), ...centreOf(board, first), cellWidth, style);
  }
}

export function drawPuzzle(pen: Pen, board: Board, lang: Language): void {
  const { maze, cellHeight } = board;
  const doors = new Set(maze.doors?.map(({ cell }) => cell));
  // Small cells give more of their height to the number.
  const size = Math.min(
    board.cellHeight * 0.66,
    (board.cellWidth * 0.52) / breadthOf(board.maze),
    2 + board.cellHeight * 0.46,
  );
  const plain = [...maze.cells.keys()].filter((cell) => cell && !doors.has(cell));
  pen.boxes(
    plain.map((cell) => cellBox(board, cell)),
    { radius: cellHeight * ROUNDING, stroke: 0.6 },
  );
  drawEnds(pen, board);
  drawTwist(pen, board, lang);
  drawNumbers(pen, board, size, new Set([goalOf(maze)]), doors);
}

/** A white arrowhead on the border between two cells. */
function drawArrow(pen: Pen, [fromX, fromY]: Point, [toX, toY]: Point, reach: number): void {
  const [x, y] = [(fromX + toX) / 2, (fromY + toY) / 2];
  const [dx, dy] = [Math.sign(toX - fromX) * reach, Math.sign(toY - fromY) * reach];
  const wing = (side: number): Point => [x - dx + side * dy, y - dy + side * dx];
  pen.polygon([wing(1.3), [x + dx, y + dy], wing(-1.3)], Ink.White);
}

/** The ways from each gem, or from the key, back to the route. */
function detoursOf(maze: TwistedMaze): number[][] {
  const ends = treasuresOf(maze);
  const before = new Map(ends.length ? sideCells(maze).map(({ cell, from }) => [cell, from]) : []);
  const wayFrom = (cell: number): number[] =>
    before.has(cell) ? [cell, ...wayFrom(before.get(cell)!)] : [cell];
  return ends.map(wayFrom);
}

/** The route is a black band, with an arrow at every step. A detour is a band with none. */
export function drawSolution(pen: Pen, board: Board): void {
  const { maze, cellWidth, cellHeight } = board;
  const points = Array.from(maze.route, (cell) => centreOf(board, cell));
  const size = Math.min(cellHeight * 0.54, (cellWidth * 0.5) / breadthOf(maze));
  pen.box(board, { stroke: 0.6 });
  const band = Math.min(size * 1.5, cellHeight * 0.78);
  const detours = detoursOf(maze);
  const onBand = new Set([...maze.route, ...detours.flatMap((way) => way.slice(1))].filter((cell) => cell));
  pen.line(points, band);
  for (const way of detours)
    pen.line(
      way.map((cell) => centreOf(board, cell)),
      band,
    );
  // Where the band runs up or down, a long number would stick out of it.
  for (const cell of onBand) {
    const [x, y] = centreOf(board, cell);
    const digits = `${maze.cells[cell]}`.length;
    const width = size * (0.62 * digits + 0.4);
    if (digits > 2)
      pen.box(
        { x: x - width / 2, y: y - band / 2, width, height: band },
        { radius: band / 4, fill: Ink.Black },
      );
  }
  drawTwist(pen, board);
  drawEnds(pen, board);
  // The first step's arrow stands clear of the ring.
  points.slice(1).forEach((point, step) => {
    const from = step
      ? points[step]
      : (points[0].map((start, axis) => start + (point[axis] - start) * 0.16) as Point);
    drawArrow(pen, from, point, size * 0.2);
  });
  for (const { cell } of maze.doors ?? []) onBand.delete(cell);
  drawNumbers(pen, board, size, onBand);
}
