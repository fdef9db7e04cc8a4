import { print as de } from '../../words/de/print.ts';
import { print as en } from '../../words/en/print.ts';
import { print as es } from '../../words/es/print.ts';
import { type Translate, translator } from '../../words/fill.ts';
import { print as fr } from '../../words/fr/print.ts';
import type { Language } from '../../words/languages.ts';

export function printWords(language: Language): Translate<typeof en> {
  return translator({ en, es, fr, de }, language);
}
