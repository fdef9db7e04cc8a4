/** What the judge says of a fact or a sum, on paper. It uses no greys, which a photocopier turns to black or white. */
import { type Cell, percentWrong } from '../../shared/classroom/report.ts';
import { LAST_TABLE, factFrom } from '../../shared/mazes/facts.ts';
import { type Box, Ink, type Pen } from '../pen.ts';

export function drawCell(pen: Pen, cell: Cell | undefined, box: Box): void {
  pen.box(box, { stroke: 0.3 });
  if (!cell || !(cell.right + cell.wrong)) return;
  const { state, speed } = cell;
  const { x, y, width, height } = box;
  const ink = state === 'tricky' ? Ink.White : Ink.Black;
  if (state === 'tricky') pen.box(box, { fill: Ink.Black });
  if (state === 'shaky')
    pen.box(
      { x: x + 1, y: y + 1, width: width - 2, height: height - 2 },
      { stroke: Math.min(1.4, height / 10) },
    );
  if (speed) {
    // A corner is filled: the top right one for a quick fact, and the bottom left one for a slow fact.
    const [left, top, reach] =
      speed === 'quick' ? [x + width, y, -height / 2.5] : [x, y + height, height / 2.5];
    pen.polygon(
      [
        [left, top],
        [left + reach, top],
        [left, top - reach],
      ],
      ink,
    );
  }
  if (state === 'met') return pen.circle(x + width / 2, y + height / 2, 0.9, { fill: Ink.Black });
  pen.label(`${percentWrong(cell)}`, x + width / 2, y + height / 2, {
    size: Math.min(10, height * 0.62, width * 0.56),
    bold: state === 'tricky' || state === 'shaky',
    ink,
    align: 'centre',
    within: width - 2,
  });
}

/** The 12x12 facts, in a square of the box's width. */
export function drawFactGrid(pen: Pen, { x, y, width }: Box, facts: Record<string, Cell>): void {
  const side = width / (LAST_TABLE + 1);
  const style = { size: Math.min(9, side * 0.6), bold: true, align: 'centre' } as const;
  for (let row = 1; row <= LAST_TABLE; row++) {
    pen.label(`${row}`, x + side / 2, y + (row + 0.5) * side, style);
    pen.label(`${row}`, x + (row + 0.5) * side, y + side / 2, style);
    for (let column = 1; column <= LAST_TABLE; column++) {
      const box = { x: x + column * side, y: y + row * side, width: side, height: side };
      drawCell(pen, facts[factFrom(row, column)], box);
    }
  }
}
