/** Each child's results, in IndexedDB. A link from a message opens in a new tab, so tabs tell each other of changes. */
import { type IDBPDatabase, openDB } from 'idb';
import { useEffect, useState } from 'preact/hooks';
import { type Folder, merged } from '../../shared/classroom/results.ts';
import { noteUnkept } from '../storage/shelf.ts';

const NAME = 'number-maze-classes';
const VERSION = 1;

/** Opened for each use, since the browser closes a database when its data is cleared. */
async function withDatabase<Value>(work: (database: IDBPDatabase) => Promise<Value>): Promise<Value> {
  const database = await openDB(NAME, VERSION, { upgrade: (made) => made.createObjectStore('folders') });
  return work(database).finally(() => database.close());
}

const rangeOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id, 0], [id, Infinity]);

export function readFolders(id: string): Promise<Folder[]> {
  return withDatabase((database) => database.getAll('folders', rangeOf(id)));
}

/** All or nothing. Gives how many games of each folder were new. */
export function addFolders(id: string, folders: Folder[]): Promise<number[]> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('folders', 'readwrite');
    const add = async (): Promise<number[]> => {
      const counts = [];
      for (const folder of folders) {
        const before: Folder | undefined = await store.get([id, folder.number]);
        const after = merged(folder.number, [before, folder]);
        await store.put(after, [id, folder.number]);
        counts.push(after.games.length - (before?.games.length ?? 0));
      }
      return counts;
    };
    return (await Promise.all([add(), done]))[0];
  });
}

/** Those of some numbers, or the whole class's. */
export async function eraseFolders(id: string, numbers?: number[]): Promise<void> {
  const keys = numbers?.map((number) => [id, number]) ?? [rangeOf(id)];
  await withDatabase((database) => Promise.all(keys.map((key) => database.delete('folders', key))));
  announceFolders();
}

/** Has every tab, this one too, read the results again. */
export function announceFolders(): void {
  const channel = new BroadcastChannel(NAME);
  channel.postMessage(0);
  channel.close();
}

/** Nothing until this class's have been read. */
export function useFolders(id: string): Folder[] | undefined {
  const [read, setRead] = useState<{ id: string; folders: Folder[] }>();
  useEffect(() => {
    let latest = 0;
    const load = async (): Promise<void> => {
      const mine = ++latest;
      const folders = await readFolders(id).catch(() => (noteUnkept(), []));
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
