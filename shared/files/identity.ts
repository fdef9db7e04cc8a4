/** Tells whether two names, or a name and an open descriptor, are one file. */
import { existsSync, fstatSync, lstatSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';

/** Where a path leads after every symbolic link, also if nothing is there yet. */
export function realPlace(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT' || dirname(path) === path) throw error;
  }
  const folder = realPlace(dirname(path));
  const place = join(folder, basename(path));
  if (!lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()) return place;
  const target = readlinkSync(place);
  // Not joined, which would cancel a ".." against a link before it.
  return realPlace(isAbsolute(target) ? target : folder + sep + target);
}

function identity(file: string | number): string | undefined {
  try {
    const place = typeof file === 'number' || existsSync(file) ? file : realPlace(file);
    const stats =
      typeof place === 'number'
        ? fstatSync(place, { bigint: true })
        : statSync(place, { bigint: true, throwIfNoEntry: false });
    // Some network drives give every file the number 0.
    if (stats?.ino) return `${stats.dev}:${stats.ino}`;
    return typeof place === 'number' ? undefined : realPlace(place);
  } catch {
    // What cannot be looked at cannot be written either, and that error says more.
    return undefined;
  }
}

export function isSameFile(a: string | number, b: string | number): boolean {
  const first = identity(a);
  return first !== undefined && first === identity(b);
}
