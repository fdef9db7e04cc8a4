import { pupil as de } from '../../words/de/pupil.ts';
import { pupil as en } from '../../words/en/pupil.ts';
import { pupil as es } from '../../words/es/pupil.ts';
import { pupil as fr } from '../../words/fr/pupil.ts';
import { type Translate, translator } from '../../words/fill.ts';
import type { Language } from '../../words/languages.ts';

export function pupilWords(language: Language): Translate<typeof en> {
  return translator({ en, es, fr, de }, language);
}
