import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { FlashFailure } from '../../firmware/host/flasher/messages.ts';
import { type SafetyCopies, datedName } from '../../firmware/host/flasher/safety-copies.ts';
import type { Bytes } from '../../shared/engine/bytes.ts';
import { decodeBackup, encodeBackup } from '../../shared/journal/backup-format.ts';

const DATABASE = 'number-maze-safety-copies';
const VERSION = 1;

export interface Copy {
  id: string;
  /** Records, another program's files, or the records owed to a board whose update was cut off. */
  kind: 'records' | 'files' | 'owed';
  time: Date;
  /** As a file, without its extension. */
  name: string;
  /** The text of a backup, or for `files` all of Storage. */
  content: Bytes;
}

interface Schema extends DBSchema {
  copies: { key: string; value: Copy };
}

let opened: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  return (opened ??= openDB<Schema>(DATABASE, VERSION, {
    upgrade: (created) => void created.createObjectStore('copies', { keyPath: 'id' }),
  }));
}

/** Where storage is blocked there are no copies, and a board that has nothing to lose can still be flashed. */
function databaseIfAny(): Promise<IDBPDatabase<Schema> | undefined> {
  return database().catch(() => undefined);
}

/** The newest first. */
export async function listCopies(): Promise<Copy[]> {
  const copies = (await (await databaseIfAny())?.getAll('copies')) ?? [];
  return copies.sort((a, b) => b.time.getTime() - a.time.getTime());
}

export async function deleteCopy(id: string): Promise<void> {
  await (await databaseIfAny())?.delete('copies', id);
}

const owedId = (serial: string): string => `owed-${serial}`;

/** Safety copies in this browser. `places` has the words for where they are. */
export function browserCopies(places: { browser: string; list: string; owedCopy: string }): SafetyCopies {
  async function keep(kind: Copy['kind'], label: string, content: Bytes, id?: string): Promise<string> {
    const time = new Date();
    try {
      // By default a browser reports a write before it has reached the disk.
      const writing = (await database()).transaction('copies', 'readwrite', { durability: 'strict' });
      const copy = { id: id ?? crypto.randomUUID(), kind, time, name: datedName(label, time), content };
      await Promise.all([writing.store.put(copy), writing.done]);
    } catch (error) {
      const gaps = { where: places.browser, why: (error as Error).name };
      throw new FlashFailure({ key: 'cannotKeepCopy', gaps });
    }
    // Without this, a browser that is short of room may drop the copies.
    navigator.storage.persist().catch(() => {});
    return places.list;
  }

  return {
    keepLog: (log, label) => keep('records', label, encodeBackup(log)),
    keepStorage: (storage, serial) => keep('files', `files-${serial}`, storage),
    async owe(serial, log) {
      await keep('owed', `unfinished-${serial}`, encodeBackup(log), owedId(serial));
    },
    async owed(serial) {
      try {
        const copy = await (await databaseIfAny())?.get('copies', owedId(serial));
        return copy && decodeBackup(copy.content, copy.name);
      } catch {
        throw new FlashFailure({ key: 'owedUnreadable', gaps: { where: places.owedCopy } });
      }
    },
    settle: (serial) => deleteCopy(owedId(serial)),
  };
}
