// Installs what is missing and builds what has changed, so that `npm start` and `npm test` work on a fresh clone.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installIfStale } from './dependencies.js';

const FOLDERS = [
  'cli',
  'firmware',
  'hardware',
  'mazes',
  'paper',
  'scripts',
  'shared',
  'simulator',
  'web',
  'words',
];
const FILES = ['package.json', 'package-lock.json', 'tsconfig.base.json'];
/** Every build empties dist/, so this is there only after one that was finished. */
const STAMP = 'dist/sources.sha256';

function hashOfSources() {
  const inFolders = FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  );
  const hash = createHash('sha256');
  for (const path of [...FILES, ...inFolders.sort()])
    if (statSync(path, { throwIfNoEntry: false })?.isFile()) hash.update(path).update(readFileSync(path));
  return hash.digest('hex');
}

installIfStale();
const sources = hashOfSources();
if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== sources) {
  await import('./build.js');
  writeFileSync(STAMP, sources);
}
