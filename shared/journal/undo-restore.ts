/** Takes a restore back. Games that were played since are kept, and so is a child who has played any. */
import type { Child, Journal } from './journal.ts';
import { ownedBy } from './match.ts';
import { changed, merge, removed } from './merge.ts';

/** What one restore changed. It is small enough to store, since what the restore brought carries its stamp. */
export interface Undo {
  stamp: number;
  /** The children whom it added, changed, gave games to or removed, as it left them. */
  made: Child[];
  /** Those children as they were, and the entries and games whose places it took. */
  was: Journal;
}

/** What the restore changed of a child, as it was. What has been changed again since stays. */
function reverted(child: Child, was: Child, made: Child): Partial<Child> {
  const fields = (Object.keys(made) as (keyof Child)[]).filter(
    (field) => field !== 'at' && JSON.stringify(child[field]) === JSON.stringify(made[field]),
  );
  return Object.fromEntries(fields.map((field) => [field, was[field]]));
}

export function undoRestore(current: Journal, undo: Undo, now: number): Journal {
  const parts = [...current.entries, ...current.inHand];
  const children = undo.made.flatMap((made) => {
    const [was, child] = [undo.was, current].map((then) => then.children.find(({ id }) => id === made.id));
    if (!child) return [];
    if (child.isRemoved) return was && made.isRemoved ? [changed({ ...was, at: child.at }, {}, now)] : [];
    if (!was && ownedBy(child, parts).every(({ restored }) => restored === undo.stamp))
      return [removed(child, now)];
    const undone = [...(child.undone ?? []), undo.stamp];
    return [changed(child, { ...(was && reverted(child, was, made)), undone }, now)];
  });
  return merge(current, { ...undo.was, children });
}
