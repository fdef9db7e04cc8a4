import { backup as de } from '../../words/de/backup.ts';
import { backup as en } from '../../words/en/backup.ts';
import { backup as es } from '../../words/es/backup.ts';
import { type Translate, translator } from '../../words/fill.ts';
import { backup as fr } from '../../words/fr/backup.ts';
import type { Language } from '../../words/languages.ts';

export type BackupWords = Translate<typeof en>;

export function backupWords(language: Language): BackupWords {
  return translator({ en, es, fr, de }, language);
}
