/** Restoring and undoing, against the stored journal. */
import { type Backed, BadBackup, LARGEST_BACKUP_BYTES } from '../../shared/backups/backup-format.ts';
import { backupInFile } from '../../shared/backups/backup-upload.ts';
import type { Journal } from '../../shared/learning/journal.ts';
import { type Choice, type Restored, restore } from '../../shared/learning/restore.ts';
import { undoRestore } from '../../shared/learning/undo-restore.ts';

export interface JournalStore {
  /** All of it, as it is stored now. */
  read(): Promise<Journal>;
  /** Merges a journal in. False if that could not be stored. */
  add(journal: Journal): Promise<boolean>;
}

export interface Restoring {
  file: string;
  backed: Backed;
  choices: Record<string, Choice>;
  restored: Restored;
  isKept: boolean;
}

export type Problem = BadBackup['fault'] | 'tooLarge' | 'unreadable';

export async function backupOrProblem(file: File): Promise<{ backed: Backed } | { problem: Problem }> {
  if (file.size > LARGEST_BACKUP_BYTES) return { problem: 'tooLarge' };
  try {
    return { backed: await backupInFile(file) };
  } catch (error) {
    return { problem: error instanceof BadBackup ? error.fault : 'unreadable' };
  }
}

export async function restoreInto(
  store: JournalStore,
  file: string,
  backed: Backed,
  choices: Restoring['choices'] = {},
): Promise<Restoring> {
  const restored = restore(await store.read(), backed, Date.now(), choices);
  return { file, backed, choices, restored, isKept: await store.add(restored.journal) };
}

export async function undoIn(store: JournalStore, { restored }: Restoring): Promise<void> {
  await store.add(undoRestore(await store.read(), restored, Date.now()));
}
