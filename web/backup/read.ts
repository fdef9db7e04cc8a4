import type { AnyBackup } from '../../shared/classroom/report-backups.ts';
import {
  type BackupFault,
  BadBackup,
  LARGEST_BACKUP_BYTES,
  decodeAnyBackup,
} from '../../shared/journal/backup-format.ts';
import type { Language } from '../../words/languages.ts';
import { textOf } from '../views/read-file.ts';
import { backupWords } from './words.ts';

/** The backup in a file that was chosen or dropped, or why it is none. A file that is far too large is refused unread. */
export async function backupIn(file: File, language: Language): Promise<AnyBackup | string> {
  const refusal = (why: BackupFault | 'tooLarge' | 'unreadable'): string =>
    backupWords(language)(why, { file: file.name, most: LARGEST_BACKUP_BYTES / 2 ** 20 });
  if (file.size > LARGEST_BACKUP_BYTES) return refusal('tooLarge');
  const text = await textOf(file);
  try {
    return text === undefined
      ? refusal('unreadable')
      : { name: file.name, log: decodeAnyBackup(text, file.name) };
  } catch (error) {
    return refusal(error instanceof BadBackup ? error.fault : 'unreadable');
  }
}
