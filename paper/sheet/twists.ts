/** Doors, gems and the key, on a sheet and on its answer. */
import { resultOf } from '../../shared/engine/slip.ts';
import type { Door, TwistedMaze } from '../../shared/mazes/twists/twist.ts';
import { type Language, schoolSigns } from '../../words/languages.ts';
import { type Box, Ink, type Pen, type Point } from '../pen.ts';
import { type Board, cellBox, centreOf } from './cells.ts';
import { drawPicture } from './pictures.ts';

/** How far a door's arrow reaches back over the border, and on into the cell, as shares of a cell. */
const REACH = { back: 0.17, body: 0.24, tip: 0.36 };
const ANSWER_WIDTH = 6.4;

/** An arrow with the sum on it, across the border into the door's box. */
function drawDoor(pen: Pen, board: Board, { from, cell, factor }: Door, lang: Language): void {
  const { cellWidth, cellHeight } = board;
  const [[fromX, fromY], [x, y]] = [centreOf(board, from), centreOf(board, cell)];
  const [dx, dy] = [Math.sign(x - fromX), Math.sign(y - fromY)];
  const [length, half] = dx ? [cellWidth, cellHeight * 0.22] : [cellHeight, cellWidth * 0.3];
  /** From the middle of the border: a share of a cell inwards, and points to the side. */
  const at = (inwards: number, aside: number): Point => [
    (x + fromX) / 2 + dx * inwards * length + Math.abs(dy) * aside,
    (y + fromY) / 2 + dy * inwards * length + Math.abs(dx) * aside,
  ];
  const { back, body, tip } = dx ? REACH : { back: 0.2, body: 0.16, tip: 0.32 };
  const corners = [at(-back, -half), at(body, -half), at(tip, 0), at(body, half), at(-back, half)];
  const outline = `M${corners.map((corner) => corner.join(' ')).join('L')}Z`;
  pen.path(outline, [0, 0], 1, { fill: Ink.White, stroke: cellHeight * 0.035 });
  pen.label(schoolSigns(factor, lang), ...at((body - back) / 2 + 0.02, 0), {
    size: cellHeight * 0.36,
    within: dx ? length * (back + body) : half * 1.8,
    bold: true,
    align: 'centre',
  });
}

/** The cells of the gems, or of the key. */
export function treasuresOf({ gems = [], key }: TwistedMaze): number[] {
  return key === undefined ? gems : [key];
}

/** Every cell of the twist gets a heavy box. `lang` is for a sheet: on the answer, doors have no arrows. */
export function drawTwist(pen: Pen, board: Board, lang?: Language): void {
  const { maze, cellHeight } = board;
  const { doors = [] } = maze;
  const side = cellHeight * (maze.gems ? 0.44 : 0.54);
  for (const cell of [...doors.map((door) => door.cell), ...treasuresOf(maze)]) {
    const paint = { radius: cellHeight * 0.06, stroke: cellHeight * 0.06, fill: Ink.White };
    pen.box(cellBox(board, cell, lang ? undefined : 0.26), paint);
  }
  if (lang) for (const door of doors) drawDoor(pen, board, door, lang);
  for (const cell of treasuresOf(maze)) {
    const { x, y, width } = cellBox(board, cell);
    const corner: Point = [x + width - side * 0.45, y + side * 0.1];
    pen.box(
      { x: corner[0] - side * 0.58, y: y - side * 0.25, width: side * 1.16, height: side * 0.5 },
      { fill: Ink.White },
    );
    drawPicture(pen, maze.gems ? 'gem' : 'key', ...corner, side);
  }
}

/** In the order of the page, with the route's doors in bold. Returns the height that they took. */
export function drawDoorAnswers(
  pen: Pen,
  maze: TwistedMaze,
  room: Box,
  lang: Language,
  size: number,
): number {
  const { doors = [], cells, route } = maze;
  const perLine = Math.max(1, Math.floor(room.width / (size * ANSWER_WIDTH)));
  const [width, height] = [room.width / perLine, size * 1.25];
  doors.forEach(({ from, cell, factor }, place) => {
    const sum = `${cells[from]} ${factor[0]} ${factor.slice(1)} = ${resultOf(cells[from], factor)}`;
    const [x, y] = [
      room.x + (place % perLine) * width,
      room.y + (Math.floor(place / perLine) + 0.5) * height,
    ];
    pen.label(schoolSigns(sum, lang), x, y, { size, bold: route.includes(cell), within: width - size });
  });
  return Math.ceil(doors.length / perLine) * height;
}
