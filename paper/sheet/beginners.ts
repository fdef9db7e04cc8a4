/** The sheet of a child who may not read yet: pictures for instructions, and several small mazes. */
import type { Maze } from '../../shared/engine/maze.ts';
import type { Sheet } from '../../shared/packs/layout.ts';
import type { Language } from '../../words/languages.ts';
import { below } from '../page-frame.ts';
import { type Box, Ink, type Pen } from '../pen.ts';
import { type ExampleStep, exampleSteps } from './example.ts';
import { drawCode, drawSignedPuzzle, placedMazes } from './parts.ts';
import { drawPicture } from './pictures.ts';
import { drawFactors } from './rules-panel.ts';

/** The parts of the panel are measured in its units, which are points across a whole page. */
const PANEL = { width: 515, height: 112, step: 168 };
const DOTS_IN_A_ROW = 5;

/** A number, and as many dots in rows of five. */
function drawTile(pen: Pen, value: number, x: number, y: number, unit: number): void {
  const side = 40 * unit;
  pen.box({ x, y, width: side, height: 50 * unit }, { radius: 7 * unit, stroke: unit, fill: Ink.White });
  pen.label(`${value}`, x + side / 2, y + 14 * unit, { size: 21 * unit, align: 'centre' });
  for (let dot = 0; dot < value; dot++) {
    const [column, row] = [dot % DOTS_IN_A_ROW, Math.floor(dot / DOTS_IN_A_ROW)];
    pen.circle(x + (8 + column * 6) * unit, y + (29 + row * 5.5) * unit, 2.1 * unit, { fill: Ink.Black });
  }
}

/** A step that the sums allow has its sum over an arrow, and a tick. One that they do not has a wall and a cross. */
function drawStep(pen: Pen, { from, to, factor }: ExampleStep, x: number, y: number, unit: number): void {
  const [gap, middle] = [x + 55 * unit, y + 30 * unit];
  drawTile(pen, from, x, y, unit);
  drawTile(pen, to, x + 70 * unit, y, unit);
  if (factor) {
    pen.label(factor.replace('-', '−'), gap, y + 14 * unit, { size: 15 * unit, bold: true, align: 'centre' });
    pen.path('M-11 0L10 0M3 -6L10 0L3 6', [gap, middle], unit, { stroke: 2.6 });
  } else pen.blocks([{ x: gap - 3 * unit, y, width: 6 * unit, height: 50 * unit }]);
  drawPicture(pen, factor ? 'tick' : 'cross', x + 125 * unit, y + 25 * unit, 20 * unit);
}

/** The sums, a pencil's line from the mascot to the flag, and steps to copy. Returns its bottom. */
function drawPanel(pen: Pen, maze: Maze, room: Box, lang: Language): number {
  // On half a page, a panel of the full width would take the mazes' room.
  const unit = Math.min(room.width, room.height * 1.25) / PANEL.width;
  const [width, height] = [PANEL.width * unit, PANEL.height * unit];
  const [x, y] = [room.x + (room.width - width) / 2, room.y];
  pen.box({ x, y, width, height }, { radius: 16 * unit, stroke: 1.4 * unit });
  drawPicture(pen, 'mascot', x + 34 * unit, y + 27 * unit, 38 * unit);
  pen.path('M58 32C80 8 92 52 116 30C134 14 146 48 168 38', [x, y], unit, { stroke: 2.4 });
  drawPicture(pen, 'pencil', x + 183 * unit, y + 23 * unit, 32 * unit);
  drawPicture(pen, 'flag', x + 222 * unit, y + 26 * unit, 32 * unit);
  drawFactors(
    pen,
    maze,
    { x: x + 270 * unit, y: y + 12 * unit, width: 240 * unit, height },
    lang,
    1.35 * unit,
  );
  exampleSteps(maze).forEach((step, place) =>
    drawStep(pen, step, x + (16 + place * PANEL.step) * unit, y + 54 * unit, unit),
  );
  return y + height;
}

/** Fills the room under the child's name. */
export function drawBeginners(pen: Pen, sheet: Sheet, room: Box, lang: Language): void {
  const top = drawPanel(pen, sheet.maze, room, lang);
  for (const [each, { x, y, width, height }] of placedMazes(sheet, below(room, top + 4), 0)) {
    const inside = { x: x + width * 0.08, y, width: width * 0.84, height: height - 6 };
    drawSignedPuzzle(pen, each.maze, inside, lang, Math.min(14, height / 20), true);
    drawCode(pen, '', each, x + width * 0.6, y + 12, 7);
  }
}
