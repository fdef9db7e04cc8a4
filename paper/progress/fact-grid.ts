/** The 12x12 facts in black and white, marked as the heat map is. */
import { factFrom, LAST_TABLE } from '../../shared/mazes/facts.ts';
import type { Box, Pen } from '../pen.ts';
import type { Cell } from './heat-map.ts';
import { drawCell } from './table.ts';

/** Fills a square of the box's width. `cellOf` takes a fact such as "7x8". */
export function drawFactGrid(pen: Pen, { x, y, width }: Box, cellOf: (fact: string) => Cell): void {
  const side = width / (LAST_TABLE + 1);
  const style = { size: Math.min(9, side * 0.6), bold: true, align: 'centre' } as const;
  for (let row = 1; row <= LAST_TABLE; row++) {
    pen.label(`${row}`, x + side / 2, y + (row + 0.5) * side, style);
    pen.label(`${row}`, x + (row + 0.5) * side, y + side / 2, style);
    for (let column = 1; column <= LAST_TABLE; column++) {
      const box = { x: x + column * side, y: y + row * side, width: side, height: side };
      pen.box(box, { stroke: 0.3 });
      drawCell(pen, cellOf(factFrom(row, column)), box);
    }
  }
}
