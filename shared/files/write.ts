/** The one way to write where the user said: whole or not at all, and never over an input. */
import { type Stats, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { UsageError } from '../text/errors.ts';
import { printable } from '../text/quote.ts';
import { LOG_MAGIC, Log } from '../saves/log.ts';
import { fileProblem } from './file-problem.ts';
import { isSameFile, realPlace } from './identity.ts';
import { inputAt } from './inputs.ts';
import { readPlainFile } from './read.ts';
import { type Content, replaceFile, replaceFiles } from './replace.ts';

export function outputName(pathOrDash: string): string {
  return pathOrDash === '-' ? 'standard output' : printable(pathOrDash);
}

export function cannotWrite(pathOrDash: string, why: string): UsageError {
  return new UsageError(`Cannot write ${outputName(pathOrDash)}: ${why}. Choose another path.`);
}

/** True for "-" and for any other name of it, such as /dev/stdout. Messages must then keep off it. */
export function isStandardOutput(pathOrDash: string): boolean {
  return pathOrDash === '-' || isSameFile(pathOrDash, 1);
}

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    throw cannotWrite(path, fileProblem(error));
  }
}

/** A pipe, a terminal or a device: it is written into, and has nothing to lose. */
export function isStream(pathOrDash: string): boolean {
  if (isStandardOutput(pathOrDash)) return true;
  const stats = statsOf(pathOrDash);
  return !!stats && !stats.isFile() && !stats.isDirectory();
}

/** Any data folder's records, also one that this command does not use. They cannot be made again. */
function holdsRecords(path: string): boolean {
  try {
    return readPlainFile(path, Log.Size).toString('latin1').startsWith(LOG_MAGIC);
  } catch {
    return false;
  }
}

function checkOutput(path: string): void {
  if (!path) throw new UsageError('The name of the file to write is empty. Give one.');
  if (path === '-') return;
  const stats = statsOf(path);
  if (stats?.isDirectory() || path.endsWith('/') || path.endsWith(sep))
    throw cannotWrite(path, 'it is a folder');
  const input = !stats || stats.isFile() ? inputAt(path) : undefined;
  if (input) throw cannotWrite(path, `it would overwrite ${input}`);
  if (stats?.size === Log.Size && holdsRecords(path))
    throw cannotWrite(path, "it would overwrite a data folder's records");
}

/** Writing checks too. Call this once the inputs are read, to refuse before long work and before any is written. */
export function checkOutputs(...pathsOrDashes: (string | undefined)[]): void {
  const paths = pathsOrDashes.filter((path) => path !== undefined);
  paths.forEach((path, index) => {
    checkOutput(path);
    const isTaken = (other: string): boolean =>
      isStream(path)
        ? [path, other].includes('-') && [path, other].every(isStandardOutput)
        : isSameFile(path, other);
    if (paths.slice(0, index).some(isTaken)) throw cannotWrite(path, 'two results would go there');
  });
}

/** For a result whose folder is not made: a mistyped one would hide a backup. */
export function requireFolderOf(pathOrDash: string): void {
  if (!isStream(pathOrDash) && !statsOf(dirname(realPlace(pathOrDash))))
    throw cannotWrite(pathOrDash, 'no such file or directory');
}

/** "-" is standard output. Missing folders are made. A string is written as UTF-8. */
export async function writeOutput(pathOrDash: string, content: Content): Promise<void> {
  checkOutput(pathOrDash);
  const isOwnStream = isStandardOutput(pathOrDash);
  if (isOwnStream && process.stdout.isTTY && typeof content !== 'string')
    throw cannotWrite(pathOrDash, 'it is a terminal, and this is not text');
  // Its errors go to the program's listener.
  if (isOwnStream)
    return new Promise((resolve) => process.stdout.write(content, (error) => error || resolve()));
  const isWrittenInto = isStream(pathOrDash);
  try {
    if (isWrittenInto) await writeFile(pathOrDash, content);
    else replaceFile(pathOrDash, content);
  } catch (error) {
    throw cannotWrite(pathOrDash, fileProblem(error));
  }
}

/** Files that belong together: all are written, or none. */
export function writeFolder(folder: string, files: [name: string, content: Content][]): void {
  if (folder === '-') throw cannotWrite(folder, 'these files need a folder');
  checkOutputs(...files.map(([name]) => join(folder, name)));
  try {
    replaceFiles(files.map(([name, content]) => [join(folder, name), content]));
  } catch (error) {
    throw cannotWrite(folder, fileProblem(error));
  }
}
