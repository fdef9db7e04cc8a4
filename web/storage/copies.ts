/**
 * A copy in IndexedDB of all that the page writes to localStorage. Chromium can take a minute to put localStorage on the
 * disk, so a browser that is killed comes back with an earlier state of it. That state holds the stamp of the last copies
 * that it knew of, and any copy with a later stamp is a write that was lost.
 */
import { DAY_MS } from '../../shared/text/dates.ts';
import { database } from './database.ts';

interface Copy {
  key: string;
  /** Null if the key was removed. */
  text: string | null;
  stamp: number;
  /** Only copies of removed keys have this, so that an index finds them. */
  removed?: number;
}

const STAMP_KEY = 'number-maze:copied';
/** Long enough to let the tap that caused a write be painted first. */
const GATHER_MS = 250;

const DATABASE = 'number-maze-copies';

const withCopies = database(DATABASE, 1, (made) => {
  const copies = made.createObjectStore('copies', { keyPath: 'key' });
  for (const index of ['stamp', 'removed']) copies.createIndex(index, index);
});
const written = new Set<string>();

const lastStamp = (): number => Number(localStorage.getItem(STAMP_KEY)) || 0;

async function copyWritten(): Promise<void> {
  const stamp = Math.max(Date.now(), lastStamp() + 1);
  const copies = [...written].map((key): Copy => {
    const text = localStorage.getItem(key);
    return { key, text, stamp, removed: text === null ? stamp : undefined };
  });
  written.clear();
  localStorage.setItem(STAMP_KEY, `${stamp}`);
  await withCopies(async (open) => {
    const { store, done } = open.transaction('copies', 'readwrite');
    // After a day localStorage is surely on the disk, and the copy of a removal has no use.
    const dropOld = async (): Promise<unknown> => {
      const keys = await store.index('removed').getAllKeys(IDBKeyRange.upperBound(stamp - DAY_MS));
      return Promise.all(keys.map((key) => store.delete(key)));
    };
    await Promise.all([done, ...copies.map((copy) => store.put(copy)), dropOld()]);
  });
}

/** Where there is no IndexedDB, localStorage alone keeps the value. */
export function copySoon(key: string): void {
  if (!written.size) setTimeout(() => copyWritten().catch(() => undefined), GATHER_MS);
  written.add(key);
}

/** Writes again whatever localStorage has lost. This must end before anything is read from it. */
export async function recoverLostWrites(): Promise<void> {
  // Making the database would hold up a first visit, which has lost nothing. Older Firefox cannot list them.
  const existing = lastStamp() ? undefined : await indexedDB.databases?.();
  if (existing?.every(({ name }) => name !== DATABASE)) return;
  const since = IDBKeyRange.lowerBound(lastStamp(), true);
  const copies: Copy[] = await withCopies((open) => open.getAllFromIndex('copies', 'stamp', since));
  // Another tab may have written meanwhile, and what it wrote is not lost.
  const known = lastStamp();
  const lost = copies.filter(({ stamp }) => stamp > known);
  for (const { key, text } of lost)
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  if (lost.length) localStorage.setItem(STAMP_KEY, `${lost.at(-1)!.stamp}`);
}
