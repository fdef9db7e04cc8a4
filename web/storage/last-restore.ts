import type { Child } from '../../shared/journal/journal.ts';
import type { Undo } from '../../shared/journal/undo-restore.ts';
import { Shelf } from './shelf.ts';

/** The last restore that changed anything, and the name of its file. */
export const lastRestore = new Shelf<{ file: string; undo: Undo }>('last-restore');

/** Nothing of a child who is removed may stay behind in it. */
export function dropFromLastRestore({ id }: Child): void {
  const last = lastRestore.get();
  if (!last) return;
  const others = <Item extends { id: string; child?: string }>(items: Item[]): Item[] =>
    items.filter((item) => (item.child ?? item.id) !== id);
  const { stamp, made, was } = last.undo;
  const rest = { children: others(was.children), entries: others(was.entries), inHand: others(was.inHand) };
  lastRestore.set({ ...last, undo: { stamp, made: others(made), was: rest } });
}
