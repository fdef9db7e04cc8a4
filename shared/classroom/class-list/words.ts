import { lists as de } from '../../../words/de/lists.ts';
import { lists as en } from '../../../words/en/lists.ts';
import { lists as es } from '../../../words/es/lists.ts';
import { type Translate, translator } from '../../../words/fill.ts';
import { lists as fr } from '../../../words/fr/lists.ts';
import type { Language } from '../../../words/languages.ts';

export type ListWords = Translate<typeof en>;

export function listWords(lang: Language): ListWords {
  return translator({ en, es, fr, de }, lang);
}
