import { join } from 'node:path';
import type { Bytes } from '../shared/engine/bytes.ts';
import { FileName } from '#profile/flash-map.ts';
import { printable } from '../shared/text/quote.ts';
import { protectInput } from '../shared/files/inputs.ts';
import { DataFolder, defaultDataFolder } from '../simulator/data-folder.ts';
import { CopyFolder } from './copy-folder.ts';
import type { RecordOptions } from './record-options.ts';

/** A board or a data folder: the two places that hold a log. */
export interface RecordKeeper {
  /** For messages, such as "on the board". */
  where: string;
  copies: CopyFolder;
  read(): Promise<Bytes | undefined>;
  replace(log: Bytes): Promise<void>;
}

export function safetyCopies(dataFolder = defaultDataFolder()): CopyFolder {
  return new CopyFolder(join(dataFolder, 'backups'));
}

function sayCopy(path: string): void {
  console.error(`The records from before are kept in ${printable(path)}`);
}

function folderKeeper(path: string): RecordKeeper {
  const folder = new DataFolder(path);
  const copies = safetyCopies(path);
  const asText = (log?: Uint8Array): Bytes | undefined => log && Buffer.from(log).toString('latin1');
  return {
    where: `in ${printable(path)}`,
    copies,
    read: async () => asText(folder.read()),
    async replace(log) {
      const before = asText(folder.open());
      let changed: Uint8Array | undefined;
      try {
        if (before && before !== log) sayCopy(await copies.keepLog(before, 'simulator'));
        changed = Buffer.from(log, 'latin1');
      } finally {
        folder.close(changed);
      }
    },
  };
}

async function boardKeeper(port: string | undefined): Promise<RecordKeeper> {
  const { overUsb } = await import('./board-connection.ts');
  const { readRecords, replaceRecords } = await import('../firmware/host/flasher/board-records.ts');
  const copies = safetyCopies();
  return {
    where: 'on the board',
    copies,
    async read() {
      const { log, recovered } = await overUsb(port, (connect) => readRecords(connect, copies));
      if (recovered) {
        console.error(
          'An update of this board was cut off, so this includes records kept on this computer. Run "number-maze flash" to put them back.',
        );
      }
      return log;
    },
    replace: (log) => overUsb(port, (connect) => replaceRecords(connect, copies, log, sayCopy)),
  };
}

export async function recordKeeper(options: RecordOptions): Promise<RecordKeeper> {
  protectInput(join(defaultDataFolder(), FileName.Log), "the simulator's records");
  return options.data === undefined ? boardKeeper(options.port) : folderKeeper(options.data);
}
