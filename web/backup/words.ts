import { backup as de } from '../../words/de/backup.ts';
import { backup as en } from '../../words/en/backup.ts';
import { backup as es } from '../../words/es/backup.ts';
import { backup as fr } from '../../words/fr/backup.ts';
import { partWords } from '../words.ts';

export const backupWords = partWords({ en, es, fr, de });

export type BackupWords = ReturnType<typeof backupWords>;
