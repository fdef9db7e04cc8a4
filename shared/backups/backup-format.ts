/** A backup is the whole log, byte for byte, in a small JSON file. docs/flashing.md has the format. */
import { crc32 } from '../text/latin1.ts';
import type { Bytes } from '../engine/bytes.ts';
import { Log } from '../saves/log.ts';
import { UsageError } from '../text/errors.ts';

const FORMAT = 'number-maze-backup';
const VERSION = 1;

/** A backup has 22 KB. */
export const LARGEST_BACKUP_BYTES = 2 ** 20;

export type BackupFault = 'foreign' | 'damaged' | 'later';

const FAULTS: Record<BackupFault, string> = {
  foreign: 'is not a Number Maze backup. Choose a file that was saved as one.',
  damaged: 'is damaged or cut short, so it was not used. Try another copy of it.',
  later: 'was made by a later release of Number Maze. Update Number Maze to use it.',
};

/** The message is in English. `fault` lets a page say it in another language. */
export class BadBackup extends UsageError {
  constructor(
    readonly fault: BackupFault,
    readonly file: string,
  ) {
    super(`${file} ${FAULTS[fault]}`);
  }
}

export function encodeBackup(log: Bytes): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, crc32: crc32(log), log: btoa(log) })}\n`;
}

/** `name` is the file's, for messages. */
export function decodeBackup(text: string, name: string): Bytes {
  let backup: { format?: unknown; version?: unknown; crc32?: unknown; log?: unknown } | null;
  try {
    backup = JSON.parse(text);
  } catch {
    const beginsAsOne = new RegExp(`^\\s*{\\s*"format"\\s*:\\s*"${FORMAT}"`).test(text);
    throw new BadBackup(beginsAsOne ? 'damaged' : 'foreign', name);
  }
  if (backup?.format !== FORMAT) throw new BadBackup('foreign', name);
  if (typeof backup.version === 'number' && backup.version > VERSION) throw new BadBackup('later', name);
  if (backup.version !== VERSION || typeof backup.log !== 'string') throw new BadBackup('damaged', name);
  let log: Bytes;
  try {
    log = atob(backup.log);
  } catch {
    throw new BadBackup('damaged', name);
  }
  if (log.length !== Log.Size || crc32(log) !== backup.crc32) throw new BadBackup('damaged', name);
  return log;
}
