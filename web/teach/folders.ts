/** Each child's results, in IndexedDB. A link from a message opens in a new tab, so tabs tell each other of changes. */
import { useEffect, useState } from 'preact/hooks';
import { type Folder, type StoredFolder, distinct, upgraded } from '../../shared/classroom/results.ts';
import { database } from '../storage/database.ts';

const NAME = 'number-maze-classes';
/** Folders of version 1 are upgraded as they are read. The higher number keeps an old tab from writing over new ones. */
const withDatabase = database(NAME, 2, (made, oldVersion) => oldVersion || made.createObjectStore('folders'));

const rangeOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id, 0], [id, Infinity]);

export async function readFolders(id: string): Promise<Folder[]> {
  const folders: StoredFolder[] = await withDatabase((opened) => opened.getAll('folders', rangeOf(id)));
  return folders.map((folder) => upgraded(folder, id));
}

/** All or nothing. Gives how many entries of each folder were new. */
export function addFolders(id: string, folders: StoredFolder[]): Promise<number[]> {
  return withDatabase(async (opened) => {
    const { store, done } = opened.transaction('folders', 'readwrite');
    const add = async (): Promise<number[]> => {
      const counts = [];
      for (const { number, entries: added } of folders.map((folder) => upgraded(folder, id))) {
        const before = upgraded((await store.get([id, number])) ?? { number, entries: [] }, id).entries;
        const entries = distinct([...before, ...added]);
        await store.put({ number, entries }, [id, number]);
        counts.push(entries.length - before.length);
      }
      return counts;
    };
    return (await Promise.all([add(), done]))[0];
  });
}

/** Those of some numbers, or the whole class's. */
export async function eraseFolders(id: string, numbers?: number[]): Promise<void> {
  const keys = numbers?.map((number) => [id, number]) ?? [rangeOf(id)];
  await withDatabase((opened) => Promise.all(keys.map((key) => opened.delete('folders', key))));
  announceFolders();
}

/** Has every tab, this one too, read the results again. */
export function announceFolders(): void {
  const channel = new BroadcastChannel(NAME);
  channel.postMessage(0);
  channel.close();
}

/** Nothing until this class's have been read. A failure is given as it is, since no results would be untrue. */
export function useFolders(id: string): Folder[] | Error | undefined {
  const [read, setRead] = useState<{ id: string; folders: Folder[] | Error }>();
  useEffect(() => {
    let latest = 0;
    const load = async (): Promise<void> => {
      const mine = ++latest;
      const folders = await readFolders(id).catch((error: Error) => error);
      if (mine === latest) setRead({ id, folders });
    };
    const channel = new BroadcastChannel(NAME);
    channel.addEventListener('message', () => void load());
    void load();
    return () => {
      latest++;
      channel.close();
    };
  }, [id]);
  return read?.id === id ? read.folders : undefined;
}
