/** Restoring and undoing, against the stored journal. */
import type { Backed } from '../../shared/journal/backup-format.ts';
import { type Choice, type Restored, restore } from '../../shared/journal/restore.ts';
import { undoRestore } from '../../shared/journal/undo-restore.ts';
import { lastRestore } from '../storage/last-restore.ts';
import { isAllKept } from '../storage/shelf.ts';
import type { Store } from '../storage/store.ts';

export interface Restoring {
  file: string;
  backed: Backed;
  choices: Record<string, Choice>;
  restored: Restored;
  isKept: boolean;
}

/** Choices overrule an earlier restore of the same file, which is undone in the same step. */
export async function restoreInto(
  store: Store,
  { file, backed, choices }: Pick<Restoring, 'file' | 'backed' | 'choices'>,
  overruled?: Restored,
): Promise<Restoring> {
  let restored!: Restored;
  await store.update((journal) => {
    const before = overruled ? undoRestore(journal, overruled.undo, Date.now()) : journal;
    restored = restore(before, backed, Date.now(), choices);
    const { undo } = restored;
    // A file that brings nothing leaves the restore before it to be undone.
    if (undo.made.length || overruled) lastRestore.set({ file, undo });
    return restored.journal;
  });
  return { file, backed, choices, restored, isKept: isAllKept };
}

export function undoLastRestore(store: Store): Promise<void> {
  return store.update((journal) => {
    const last = lastRestore.get();
    lastRestore.set(undefined);
    return last ? undoRestore(journal, last.undo, Date.now()) : journal;
  });
}
