/** Puts sheets and their answers on pages. */
import type { Layout, Sheet } from '../shared/packs/layout.ts';
import { Pen } from './pen.ts';
import { drawKeyPage, keyPages } from './sheet/answer-key.ts';
import { drawWorksheets } from './sheet/worksheet.ts';
import type { Typeface } from './typeface.ts';

/** A page is drawn only when it is asked for. */
export type Page = () => Pen;

export function pagesOf(sheets: Sheet[], layout: Layout, typeface: Typeface): { work: Page[]; key: Page[] } {
  const { perPage, paper } = layout;
  const page =
    (draw: (pen: Pen) => void): Page =>
    () => {
      const pen = new Pen(typeface, paper);
      draw(pen);
      return pen;
    };
  return {
    work: Array.from({ length: Math.ceil(sheets.length / perPage) }, (_, index) =>
      page((pen) => drawWorksheets(pen, sheets.slice(index * perPage, (index + 1) * perPage), layout)),
    ),
    key: keyPages(sheets, layout).map((answers) => page((pen) => drawKeyPage(pen, answers, layout))),
  };
}
