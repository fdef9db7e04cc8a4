import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { continues } from '../shared/saves/backups/merge-logs.ts';
import { FlashFailure } from '../firmware/host/flasher/messages.ts';
import type { Bytes } from '../shared/engine/bytes.ts';
import {
  type Backed,
  BadBackup,
  LARGEST_BACKUP_BYTES,
  decodeAnyBackup,
  encodeBackup,
} from '../shared/journal/backup-format.ts';
import { decodeText } from '../shared/text/decode-text.ts';
import { playersIn } from '../shared/saves/backups/log-players.ts';
import { printable } from '../shared/text/quote.ts';
import { fileProblem } from '../shared/files/file-problem.ts';
import { inputName, readInput, readPlainFile } from '../shared/files/read.ts';
import { cannotWrite, checkOutputs, isStream, requireFolderOf, writeOutput } from '../shared/files/write.ts';
import { CopyFolder } from './copy-folder.ts';

interface EarlierBackup {
  file: Buffer;
  /** None if the file is damaged, or is the page's. */
  log?: Bytes;
}

export async function readBackup(pathOrDash: string): Promise<Backed> {
  return decodeAnyBackup(await readInput(pathOrDash, LARGEST_BACKUP_BYTES), inputName(pathOrDash));
}

/** A backup is always of the whole device, which someone who thinks of one player should know. */
export function sayPlayers(log: Bytes): void {
  const names = playersIn(log).map(({ name }) => name);
  if (names.length > 1) console.error(`They are those of ${names.length} players: ${names.join(', ')}.`);
}

/** Of any version, and whole or not. */
export function holdsBackup(path: string): boolean {
  try {
    return path !== '-' && !!decodeAnyBackup(decodeText(readPlainFile(path, LARGEST_BACKUP_BYTES)), path);
  } catch (error) {
    return error instanceof BadBackup && error.fault !== 'foreign';
  }
}

/** The backup that writing here would replace, if any. Anything else that would be lost is refused. */
export function checkBackupPlace(path: string): EarlierBackup | undefined {
  checkOutputs(path);
  requireFolderOf(path);
  if (isStream(path) || !existsSync(path)) return undefined;
  let file: Buffer;
  try {
    file = readPlainFile(path, LARGEST_BACKUP_BYTES);
  } catch (error) {
    throw cannotWrite(path, `a file is there already, and ${fileProblem(error)}`);
  }
  const text = decodeText(file);
  if (!text.trim()) return undefined;
  try {
    const backed = decodeAnyBackup(text, path);
    return typeof backed === 'string' ? { file, log: backed } : { file };
  } catch (error) {
    if (!(error instanceof BadBackup)) throw error;
    if (error.fault === 'damaged') return { file };
    const what = error.fault === 'later' ? 'a backup from a later release' : 'a file that is not a backup';
    throw cannotWrite(path, `it would overwrite ${what}`);
  }
}

/** Records may be backed up from a read-only folder. The copy then goes beside the backup. */
function keepReplaced(path: string, file: Buffer, copies: CopyFolder): string {
  try {
    return copies.keepFile(file, 'replaced');
  } catch (error) {
    if (!(error instanceof FlashFailure)) throw error;
    return new CopyFolder(dirname(path)).keepFile(file, 'replaced');
  }
}

/** Backing up a blank board over last week's file must not lose last week's records. */
export async function writeBackup(path: string, log: Bytes, copies: CopyFolder): Promise<void> {
  const earlier = checkBackupPlace(path);
  if (earlier && !(earlier.log && continues(log, earlier.log))) {
    const copy = keepReplaced(path, earlier.file, copies);
    console.error(`The backup that it replaces is kept in ${printable(copy)}`);
  }
  await writeOutput(path, encodeBackup(log));
}
