import { backup as de } from '../../words/de.ts';
import { backup as en } from '../../words/en.ts';
import { backup as es } from '../../words/es.ts';
import { type Translate, translator } from '../../words/fill.ts';
import { backup as fr } from '../../words/fr.ts';
import type { Language } from '../../words/languages.ts';

export type BackupWords = Translate<typeof en>;

export function backupWords(language: Language): BackupWords {
  return translator({ en, es, fr, de }, language);
}
