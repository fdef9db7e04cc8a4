/** Makes the PDF of a pack: its sheets, its answer key, or both. */
import type { Layout, Sheet } from '../shared/packs/layout.ts';
import { type Page, pagesOf } from './pages.ts';
import { pdfOf } from './pdf.ts';
import { Pen } from './pen.ts';
import type { Typeface } from './typeface.ts';
import { WORDS } from './words.ts';

export type Part = 'sheets' | 'key' | 'both';

/** Told of each step of long work. A caller that must stay responsive takes its turn here. */
export type OnProgress = (done: number, total: number) => void | Promise<void>;

export interface Booklet {
  pdf: Uint8Array;
  /** Where both parts are in it: the key's first page, from 1. */
  keyPage?: number;
}

function* drawn(pages: Page[]): Generator<Pen> {
  for (const page of pages) yield page();
}

export async function booklet(
  sheets: Sheet[],
  layout: Layout,
  part: Part,
  typeface: Typeface,
  onProgress?: OnProgress,
): Promise<Booklet> {
  const { lang, title: name = WORDS[lang].sheet.worksheets } = layout;
  const { work, key } = pagesOf(sheets, layout, typeface);
  // A two-sided printer would put the first answers on the back of the last sheet.
  if (part === 'both' && work.length % 2) work.push(() => new Pen(typeface, layout.paper));
  const pages = { sheets: work, key, both: [...work, ...key] }[part];
  const title = part === 'key' ? `${name}: ${WORDS[lang].key.heading}` : name;
  let done = 0;
  const pdf = await pdfOf(drawn(pages), { title, lang, onPage: () => onProgress?.(++done, pages.length) });
  return { pdf, keyPage: part === 'both' ? work.length + 1 : undefined };
}
