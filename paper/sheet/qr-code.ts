import { encode } from 'uqr';
import { twistOf } from '../../shared/mazes/twists/twist.ts';
import type { Layout, Sheet } from '../../shared/packs/layout.ts';
import type { Box, Pen } from '../pen.ts';

/** The address that opens the sheet's maze on the page. A maze of one's own has none. */
export function linkTo({ code, level, maze }: Sheet, { site, lang }: Layout): string | undefined {
  const [which, twist] = [code ? `code=${code}` : level && `level=${level}`, twistOf(maze)];
  const parts = [which, twist && `twist=${twist}`, lang !== 'en' && `lang=${lang}`];
  return site && which && `${site}#${parts.filter(Boolean).join('&')}`;
}

/** The caller leaves white round it, for a camera to find its edge. */
export function drawQrCode(pen: Pen, link: string, x: number, y: number, side: number): void {
  const { data, size } = encode(link, { ecc: 'M', border: 0 });
  const unit = side / size;
  const boxes: Box[] = [];
  data.forEach((row, top) =>
    row.forEach((isBlack, left) => {
      if (!isBlack) return;
      if (row[left - 1]) boxes.at(-1)!.width += unit;
      else boxes.push({ x: x + left * unit, y: y + top * unit, width: unit, height: unit });
    }),
  );
  pen.blocks(boxes);
}
