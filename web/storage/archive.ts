/** The journal's entries in IndexedDB. Each of these rejects where storage is blocked or full. */
import { type IDBPDatabase, openDB } from 'idb';
import type { Entry } from '../../shared/journal/journal.ts';

const VERSION = 1;

let opened: Promise<IDBPDatabase> | undefined;

/** The browser closes a database when its data is cleared, and iOS when it is short of memory. */
async function database(): Promise<IDBPDatabase> {
  return (opened ??= openDB('number-maze-journal', VERSION, {
    upgrade: (made) => made.createObjectStore('entries', { keyPath: 'id' }).createIndex('child', 'child'),
    blocking: () => void opened?.then((open) => open.close()),
    terminated: () => (opened = undefined),
  }));
}

/** One child's, or everyone's. */
export async function readEntries(child?: string): Promise<Entry[]> {
  return (await database()).getAllFromIndex('entries', 'child', child);
}

/** All or nothing. `choose` picks between what is there and what comes. */
export async function writeEntries(
  entries: Entry[],
  dropped: Entry[],
  choose: (stored: Entry, coming: Entry) => Entry,
): Promise<void> {
  const { store, done } = (await database()).transaction('entries', 'readwrite');
  const put = async (entry: Entry): Promise<unknown> =>
    store.put(choose((await store.get(entry.id)) ?? entry, entry));
  await Promise.all([done, ...dropped.map(({ id }) => store.delete(id)), ...entries.map(put)]);
}
