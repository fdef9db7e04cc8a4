/** A backup is a JSON file. A handheld's holds its log, byte for byte, and the page's its journal. */
import { crc32 } from '../text/latin1.ts';
import type { Bytes } from '../engine/bytes.ts';
import { Log } from '../saves/log.ts';
import type { Journal } from './journal.ts';
import { isJournal } from './backup-shape.ts';
import { UsageError } from '../text/errors.ts';

const FORMAT = 'number-maze-backup';
/** Version 2 is a journal whose games have tallies and no steps. It is read as it is. */
const Version = { Log: 1, Tallies: 2, Journal: 3 };

/** A log has 22 KB, and a journal about 0.5 KB for each game. */
export const LARGEST_BACKUP_BYTES = 50 * 2 ** 20;

export type Backed = Bytes | Journal;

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
  return `${JSON.stringify({ format: FORMAT, version: Version.Log, crc32: crc32(log), log: btoa(log) })}\n`;
}

/** Whoever was removed leaves no trace in it. */
export function encodeJournal({ children, entries, inHand }: Journal): string {
  const present = children.filter((child) => !child.isRemoved);
  return `${JSON.stringify({ format: FORMAT, version: Version.Journal, children: present, entries, inHand })}\n`;
}

function logIn({ log: encoded, crc32: checksum }: Record<string, unknown>): Bytes | undefined {
  try {
    const log = typeof encoded === 'string' ? atob(encoded) : '';
    return log.length === Log.Size && crc32(log) === checksum ? log : undefined;
  } catch {
    return undefined;
  }
}

/** A log or a journal. `name` is the file's, for messages. */
export function decodeAnyBackup(text: string, name: string): Backed {
  let backup: Record<string, unknown> | null;
  try {
    backup = JSON.parse(text);
  } catch {
    const beginsAsOne = new RegExp(`^\\s*{\\s*"format"\\s*:\\s*"${FORMAT}"`).test(text);
    throw new BadBackup(beginsAsOne ? 'damaged' : 'foreign', name);
  }
  if (backup?.format !== FORMAT) throw new BadBackup('foreign', name);
  const { version, children, entries, inHand } = backup;
  if (typeof version === 'number' && version > Version.Journal) throw new BadBackup('later', name);
  const journal = { children, entries, inHand };
  if ((version === Version.Tallies || version === Version.Journal) && isJournal(journal)) return journal;
  const log = version === Version.Log && logIn(backup);
  if (!log) throw new BadBackup('damaged', name);
  return log;
}

/** For the copies that are made of a board, which are always logs. */
export function decodeBackup(text: string, name: string): Bytes {
  const backed = decodeAnyBackup(text, name);
  if (typeof backed !== 'string') throw new BadBackup('foreign', name);
  return backed;
}
