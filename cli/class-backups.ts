import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { reportWords } from '../paper/report/wording.ts';
import { type AnyBackup, MOST_BACKUPS, learnersIn } from '../shared/classroom/report-backups.ts';
import { type Report, reportOf } from '../shared/classroom/report.ts';
import { DAY_MS } from '../shared/text/dates.ts';
import { UsageError } from '../shared/text/errors.ts';
import { printable } from '../shared/text/quote.ts';
import { inputName } from '../shared/files/read.ts';
import { holdsBackup, readBackup } from './backup-file.ts';

/** Folders in folders, as for a school's classes. More is a sign of the wrong folder. */
const DEEPEST = 3;

const byNumber = new Intl.Collator('en', { numeric: true }).compare;

/** Nothing if it is no folder. Reading it as a file then gives the cause, if it is not one either. */
const namesIn = (path: string): Promise<string[] | undefined> => readdir(path).catch(() => undefined);

/** Its .json files, whatever else is a backup by its content, and the backups in its folders. */
async function backupsUnder(folder: string, names: string[], depth: number): Promise<string[]> {
  const found: string[] = [];
  // macOS leaves a hidden twin of each file on a USB stick.
  for (const name of names.filter((shown) => !shown.startsWith('.')).sort(byNumber)) {
    if (found.length > MOST_BACKUPS) break;
    const path = join(folder, name);
    const inner = await namesIn(path);
    if (inner && depth < DEEPEST) found.push(...(await backupsUnder(path, inner, depth + 1)));
    else if (inner) console.error(`${printable(path)} is too deep to be searched. Name it too.`);
    else if ((!depth && /\.json$/i.test(name)) || holdsBackup(path)) found.push(path);
    else if (/\.zip$/i.test(name)) console.error(`${printable(path)} was not read. Unpack it first.`);
  }
  return found;
}

/** A folder stands for the backups in it, since Windows' shells do not expand *.json. */
async function filesAt(path: string): Promise<string[]> {
  const names = path === '-' ? undefined : await namesIn(path);
  const backups = names ? await backupsUnder(path, names, 0) : [path];
  if (backups.length) return backups;
  throw new UsageError(
    `${printable(path)} is a folder with no .json files or other backups. Name the backups, or their folder.`,
  );
}

export function reportOfBackups(backups: AnyBackup[]): Report {
  const { learners, repeats } = learnersIn(backups);
  for (const { name, sameAs } of repeats) console.error(reportWords('en')('repeat', { name, sameAs }));
  return reportOf(learners, Math.floor(Date.now() / DAY_MS));
}

/** Everyone who played in these backups, or folders of backups. */
export async function readReport(paths: string[]): Promise<Report> {
  const files: string[] = [];
  for (const path of paths) files.push(...(await filesAt(path)).slice(0, MOST_BACKUPS + 1));
  if (files.length > MOST_BACKUPS)
    throw new UsageError(`That is more than the limit of ${MOST_BACKUPS} backups. Take a class at a time.`);
  const logs = new Map<string, AnyBackup>();
  for (const file of new Set(files)) logs.set(file, { name: inputName(file), log: await readBackup(file) });
  return reportOfBackups([...logs.values()]);
}
