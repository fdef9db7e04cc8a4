import { results as de } from '../../words/de/results.ts';
import { results as en } from '../../words/en/results.ts';
import { results as es } from '../../words/es/results.ts';
import { type Translate, translator } from '../../words/fill.ts';
import { results as fr } from '../../words/fr/results.ts';
import type { Language } from '../../words/languages.ts';

export type Say = Translate<typeof en>;

export function resultsWords(language: Language): Say {
  return translator({ en, es, fr, de }, language);
}
