import { type Maze, goalOf } from '../../shared/engine/maze.ts';
import { type Box, Ink, type Pen, type Point } from '../pen.ts';

/** Where a maze's cells sit on the page. */
export interface Board extends Box {
  maze: Maze;
  cellWidth: number;
  cellHeight: number;
}

const LARGEST_CELL = 72;

/** The width of the longest number, as a multiple of that of two digits. Part of either is white space. */
export function breadthOf({ cells }: Maze): number {
  return 1 + 0.25 * Math.max(0, `${Math.max(...cells)}`.length - 2);
}

/** As large as fits, in the middle of the room. */
export function fitBoard(maze: Maze, room: Box): Board {
  const cellHeight = Math.min(room.height / maze.height, room.width / maze.width, LARGEST_CELL);
  // Numbers are wider than tall, so cells may be too.
  const cellWidth = Math.min(
    room.width / maze.width,
    Math.min(cellHeight * 1.5, LARGEST_CELL) * breadthOf(maze),
  );
  const width = cellWidth * maze.width;
  const height = cellHeight * maze.height;
  const x = room.x + (room.width - width) / 2;
  return { maze, x, y: room.y + (room.height - height) / 2, width, height, cellWidth, cellHeight };
}

export function centreOf({ maze, x, y, cellWidth, cellHeight }: Board, cell: number): Point {
  return [
    x + ((cell % maze.width) + 0.5) * cellWidth,
    y + (Math.floor(cell / maze.width) + 0.5) * cellHeight,
  ];
}

function drawLines(pen: Pen, board: Board): void {
  const { maze, x, y, width, height, cellWidth, cellHeight } = board;
  const thin = 0.6;
  for (let column = 1; column < maze.width; column++)
    pen.blocks([{ x: x + column * cellWidth - thin / 2, y, width: thin, height }]);
  for (let row = 1; row < maze.height; row++) pen.rule(x, y + row * cellHeight, width, thin);
  pen.box(board, { stroke: 1.6 });
}

/** A ring round the start, and a black goal. */
function drawEnds(pen: Pen, board: Board): void {
  const { maze, cellWidth, cellHeight } = board;
  const cellBox = (cell: number, inset: number): Box => {
    const [x, y] = centreOf(board, cell);
    const [width, height] = [cellWidth - 2 * inset, cellHeight - 2 * inset];
    return { x: x - width / 2, y: y - height / 2, width, height };
  };
  const ring = cellBox(0, cellHeight * 0.07);
  pen.box(ring, { radius: ring.height / 2, stroke: cellHeight * 0.06, fill: Ink.White });
  pen.blocks([cellBox(goalOf(maze), 0)]);
}

function drawNumbers(pen: Pen, board: Board, size: number, onBlack: Set<number>): void {
  const { maze, cellWidth } = board;
  const { cells } = maze;
  const areAlike = (a: number, b: number): boolean =>
    onBlack.has(a) === onBlack.has(b) && `${cells[a]}`.length === `${cells[b]}`.length;
  for (let first = 0, end = 1; first < cells.length; first = end++) {
    while (first && end % maze.width && areAlike(first, end)) end++;
    const white = onBlack.has(first);
    const style = { size, bold: white || !first, ink: white ? Ink.White : Ink.Black };
    pen.numbers(Array.from(cells.subarray(first, end)), ...centreOf(board, first), cellWidth, style);
  }
}

export function drawPuzzle(pen: Pen, board: Board): void {
  // Small cells give more of their height to the number.
  const size = Math.min(
    board.cellHeight * 0.66,
    (board.cellWidth * 0.52) / breadthOf(board.maze),
    2 + board.cellHeight * 0.46,
  );
  drawLines(pen, board);
  drawEnds(pen, board);
  drawNumbers(pen, board, size, new Set([goalOf(board.maze)]));
}

/** A white arrowhead on the border between two cells. */
function drawArrow(pen: Pen, [fromX, fromY]: Point, [toX, toY]: Point, reach: number): void {
  const [x, y] = [(fromX + toX) / 2, (fromY + toY) / 2];
  const [dx, dy] = [Math.sign(toX - fromX) * reach, Math.sign(toY - fromY) * reach];
  const wing = (side: number): Point => [x - dx + side * dy, y - dy + side * dx];
  pen.polygon([wing(1.3), [x + dx, y + dy], wing(-1.3)], Ink.White);
}

/** The route is a black band, with an arrow at every step. */
export function drawSolution(pen: Pen, board: Board): void {
  const { maze, cellWidth, cellHeight } = board;
  const points = Array.from(maze.route, (cell) => centreOf(board, cell));
  const size = Math.min(cellHeight * 0.54, (cellWidth * 0.5) / breadthOf(maze));
  pen.box(board, { stroke: 0.6 });
  const band = Math.min(size * 1.5, cellHeight * 0.78);
  pen.line(points, band);
  // Where the band runs up or down, a long number would stick out of it.
  points.forEach(([x, y], step) => {
    const digits = `${maze.cells[maze.route[step]]}`.length;
    const width = size * (0.62 * digits + 0.4);
    if (step && digits > 2)
      pen.box(
        { x: x - width / 2, y: y - band / 2, width, height: band },
        { radius: band / 4, fill: Ink.Black },
      );
  });
  drawEnds(pen, board);
  // The first step's arrow stands clear of the ring.
  points.slice(1).forEach((point, step) => {
    const from = step
      ? points[step]
      : (points[0].map((start, axis) => start + (point[axis] - start) * 0.16) as Point);
    drawArrow(pen, from, point, size * 0.2);
  });
  drawNumbers(pen, board, size, new Set(maze.route.subarray(1)));
}
