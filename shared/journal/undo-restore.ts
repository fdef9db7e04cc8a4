/** Takes a restore back. Games that were played since are kept, and so is a child who has played any. */
import type { Child, Journal } from './journal.ts';
import { ownedBy } from './match.ts';
import { changed, merge, removed } from './merge.ts';
import type { Restored } from './restore.ts';

const SET_BY_RESTORE = ['name', 'aliases', 'timesFrom'] as const;

/** What the restore changed of a child, as it was. What has been changed again since stays. */
function reverted(child: Child, was: Child, made: Child): Partial<Child> {
  const fields = SET_BY_RESTORE.filter(
    (field) => JSON.stringify(child[field]) === JSON.stringify(made[field]),
  );
  return Object.fromEntries(fields.map((field) => [field, was[field]]));
}

export function undoRestore(
  current: Journal,
  { before, journal, arrivals, stamp }: Restored,
  now: number,
): Journal {
  const parts = [...current.entries, ...current.inHand];
  const children = current.children.flatMap((child) => {
    const [was, made] = [before, journal].map((then) => then.children.find(({ id }) => id === child.id));
    const wasHere = was && !was.isRemoved;
    if (child.isRemoved)
      return wasHere && made?.isRemoved ? [changed({ ...was, at: child.at }, {}, now)] : [];
    if (!made || !arrivals.some(({ to, isChanged }) => isChanged && to.id === child.id)) return [];
    if (!wasHere && ownedBy(child, parts).every(({ restored }) => restored === stamp))
      return [removed(child, now)];
    const undone = [...(child.undone ?? []), stamp];
    return [changed(child, { ...(wasHere && reverted(child, was, made)), undone }, now)];
  });
  const stayed = new Set<unknown>([...journal.entries, ...journal.inHand]);
  const displaced = <Item>(items: Item[]): Item[] => items.filter((item) => !stayed.has(item));
  return merge(current, { children, entries: displaced(before.entries), inHand: displaced(before.inHand) });
}
