import type { TwistedMaze } from '../../shared/mazes/twists/twist.ts';
import type { Box, Point } from '../pen.ts';

/** Where a maze's cells sit on the page. */
export interface Board extends Box {
  maze: TwistedMaze;
  cellWidth: number;
  cellHeight: number;
}

const LARGEST_CELL = 72;

/** The width of the longest number, as a multiple of that of two digits. Part of either is white space. */
export function breadthOf({ cells }: TwistedMaze): number {
  return 1 + 0.25 * Math.max(0, `${Math.max(...cells)}`.length - 2);
}

/** As large as fits, in the middle of the room. */
export function fitBoard(maze: TwistedMaze, room: Box): Board {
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

/** A cell's tile, which keeps a gap from its neighbours: a share of the cell's height. */
export function cellBox(board: Board, cell: number, gapShare = 0.09): Box {
  const [x, y] = centreOf(board, cell);
  const gap = board.cellHeight * gapShare;
  const [width, height] = [board.cellWidth - gap, board.cellHeight - gap];
  return { x: x - width / 2, y: y - height / 2, width, height };
}
