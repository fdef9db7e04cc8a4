import type { Typeface } from '../../paper/typeface.ts';
import type { Language } from '../../words/languages.ts';
import type { Translate } from '../../words/fill.ts';
import type { teach as en } from '../../words/en/teach.ts';

export type Say = Translate<typeof en>;

/** What every part of the panel works with. */
export interface Desk {
  t: Say;
  language: Language;
  typeface: Typeface;
}
