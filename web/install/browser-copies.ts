import { FlashFailure } from '../../firmware/host/flasher/messages.ts';
import { type SafetyCopies, datedName } from '../../firmware/host/flasher/safety-copies.ts';
import type { Bytes } from '../../shared/engine/bytes.ts';
import { decodeBackup, encodeBackup } from '../../shared/journal/backup-format.ts';
import { database } from '../storage/database.ts';
import { askToLast } from '../storage/lasting.ts';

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

const withDatabase = database('number-maze-safety-copies', 1, (created) =>
  created.createObjectStore('copies', { keyPath: 'id' }),
);

/** The newest first. Where storage is blocked there are none, and a board that has nothing to lose can still be flashed. */
export async function listCopies(): Promise<Copy[]> {
  const copies = await withDatabase<Copy[]>((open) => open.getAll('copies')).catch(() => []);
  return copies.sort((a, b) => b.time.getTime() - a.time.getTime());
}

export function deleteCopy(id: string): Promise<void> {
  return withDatabase((open) => open.delete('copies', id)).catch(() => undefined);
}

const owedId = (serial: string): string => `owed-${serial}`;

/** Safety copies in this browser. `places` has the words for where they are. */
export function browserCopies(places: { browser: string; list: string; owedCopy: string }): SafetyCopies {
  async function keep(kind: Copy['kind'], label: string, content: Bytes, id?: string): Promise<string> {
    const time = new Date();
    try {
      const copy = { id: id ?? crypto.randomUUID(), kind, time, name: datedName(label, time), content };
      await withDatabase((open) => {
        // By default a browser reports a write before it has reached the disk.
        const writing = open.transaction('copies', 'readwrite', { durability: 'strict' });
        return Promise.all([writing.store.put(copy), writing.done]);
      });
    } catch (error) {
      const gaps = { where: places.browser, why: (error as Error).name };
      throw new FlashFailure({ key: 'cannotKeepCopy', gaps });
    }
    // Without this, a browser that is short of room may drop the copies.
    askToLast();
    return places.list;
  }

  return {
    keepLog: (log, label) => keep('records', label, encodeBackup(log)),
    keepStorage: (storage, serial) => keep('files', `files-${serial}`, storage),
    async owe(serial, log) {
      await keep('owed', `unfinished-${serial}`, encodeBackup(log), owedId(serial));
    },
    async owed(serial) {
      let hasOpened = false;
      try {
        const copy = await withDatabase<Copy | undefined>((open) => {
          hasOpened = true;
          return open.get('copies', owedId(serial));
        });
        return copy && decodeBackup(copy.content, copy.name);
      } catch {
        if (!hasOpened) return undefined;
        throw new FlashFailure({ key: 'owedUnreadable', gaps: { where: places.owedCopy } });
      }
    },
    settle: (serial) => deleteCopy(owedId(serial)),
  };
}
