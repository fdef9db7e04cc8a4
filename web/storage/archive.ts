/** The journal's entries in IndexedDB. Each of these rejects where storage is blocked or full. */
import type { Entry } from '../../shared/journal/journal.ts';
import { database } from './database.ts';

/** Version 2 has entries with steps. They need no other layout, but the release before must not open them. */
const withEntries = database('number-maze-journal', 2, (made, earlier) => {
  if (!earlier) made.createObjectStore('entries', { keyPath: 'id' }).createIndex('child', 'child');
});

/** Reads one child's entries, or everyone's. */
export function readEntries(child?: string): Promise<Entry[]> {
  return withEntries((open) => open.getAllFromIndex('entries', 'child', child));
}

/** Writes all or nothing. `choose` picks between what is there and what comes. */
export function writeEntries(
  entries: Entry[],
  dropped: Entry[],
  choose: (stored: Entry, coming: Entry) => Entry,
): Promise<unknown> {
  return withEntries((open) => {
    const { store, done } = open.transaction('entries', 'readwrite');
    const put = async (entry: Entry): Promise<unknown> =>
      store.put(choose((await store.get(entry.id)) ?? entry, entry));
    return Promise.all([done, ...dropped.map(({ id }) => store.delete(id)), ...entries.map(put)]);
  });
}
