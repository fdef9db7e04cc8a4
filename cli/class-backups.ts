import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { MOST_BACKUPS, classOf } from '../paper/progress/class-of.ts';
import type { Backup } from '../paper/progress/distinct-backups.ts';
import type { Pupil } from '../paper/progress/pupils.ts';
import { PROGRESS_WORDS } from '../paper/progress/words.ts';
import { fill } from '../words/fill.ts';
import { UsageError } from '../shared/text/errors.ts';
import { printable } from '../shared/text/quote.ts';
import { inputName } from '../shared/files/read.ts';
import { readBackup } from './backup-file.ts';

/** A folder stands for its .json files, since Windows' shells do not expand *.json. */
async function filesAt(path: string): Promise<string[]> {
  // Reading it as a file then gives the cause, if it is not one either.
  const names = path === '-' ? undefined : await readdir(path).catch(() => undefined);
  if (!names) return [path];
  // macOS leaves a hidden twin of each file on a USB stick.
  const backups = names.filter((name) => /^[^.].*\.json$/i.test(name));
  if (!backups.length)
    throw new UsageError(
      `${printable(path)} is a folder with no .json files. Name the backups, or their folder.`,
    );
  return backups.sort(new Intl.Collator('en', { numeric: true }).compare).map((name) => join(path, name));
}

/** Everyone who played in these backups, or folders of backups. */
export async function readClass(paths: string[]): Promise<Pupil[]> {
  const files: string[] = [];
  for (const path of paths) files.push(...(await filesAt(path)).slice(0, MOST_BACKUPS + 1));
  if (files.length > MOST_BACKUPS)
    throw new UsageError(`That is more than the limit of ${MOST_BACKUPS} backups. Take a class at a time.`);
  const logs = new Map<string, Backup>();
  for (const file of new Set(files)) logs.set(file, { name: inputName(file), log: await readBackup(file) });
  const { pupils, repeats } = classOf([...logs.values()]);
  for (const { name, sameAs } of repeats) console.error(fill(PROGRESS_WORDS.en.repeat, { name, sameAs }));
  return pupils;
}
