import type { Layout } from '../layout.ts';
import { pdfOf } from '../pdf.ts';
import { Pen } from '../pen.ts';
import type { Typeface } from '../typeface.ts';
import { progressPage } from './page.ts';
import { type Pupil, labelledForPrint } from './pupils.ts';
import { PROGRESS_WORDS } from './words.ts';

export function progressPdf(
  pupils: Pupil[],
  { paper, lang, title, region }: Pick<Layout, 'paper' | 'lang' | 'title'> & { region?: string },
  typeface: Typeface,
): Promise<Uint8Array> {
  const pen = new Pen(typeface, paper);
  progressPage(pen, labelledForPrint(pupils, typeface), lang, title || undefined, region);
  return pdfOf([pen], { title: title || PROGRESS_WORDS[lang].heading, lang });
}
