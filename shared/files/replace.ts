/** The one way to put bytes in a file: whole or not at all. */
import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  lstatSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  rmdirSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { onExit } from 'signal-exit';
import { realPlace } from './identity.ts';

export type Content = Uint8Array | string;

const SIGNALS_HELD_MS = 20;
/** The number is the writer's process id, which the first release left out. */
const DRAFT = /^\.number-maze-(?:(\d+)-)?[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/;
/** Far longer than any write takes. */
const DRAFT_LIFE_MS = 10 * 60_000;
/** Each folder is searched once, however many files go there. */
const swept = new Set<string>();

/** A signal that has a listener waits for the event loop, so Ctrl-C cannot strand a draft. */
function holdSignals(): void {
  setTimeout(
    onExit(() => {}),
    SIGNALS_HELD_MS,
  ).unref();
}

/** Returns the folders that it made, outermost first. */
function makeFolder(folder: string): string[] {
  if (statSync(folder, { throwIfNoEntry: false })) return [];
  const made = makeFolder(dirname(folder));
  mkdirSync(folder, { recursive: true });
  return [...made, folder];
}

function hasEnded(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** A command that is killed outright cannot remove its draft, so the next one to write there does. */
function sweepDrafts(folder: string): void {
  if (swept.has(folder)) return;
  swept.add(folder);
  try {
    for (const name of readdirSync(folder)) {
      const [draft, pid] = DRAFT.exec(name) ?? [];
      const stats = draft && lstatSync(join(folder, draft));
      if (
        stats &&
        stats.isFile() &&
        ((pid && hasEnded(Number(pid))) || Date.now() - stats.mtimeMs > DRAFT_LIFE_MS)
      )
        rmSync(join(folder, name), { force: true });
    }
  } catch {
    // Someone else's leftovers are no reason to refuse this file.
  }
}

function writeDraft(draft: string, place: string, content: Content): void {
  const old = statSync(place, { throwIfNoEntry: false });
  if (old && !old.isFile()) throw new Error('it is not a plain file');
  // A rename would not ask.
  if (old) accessSync(place, constants.W_OK);
  writeFileSync(draft, content, { flag: 'wx', flush: true, mode: old?.mode });
  if (!old) return;
  if (statSync(draft).mode !== old.mode) chmodSync(draft, old.mode);
  // Under sudo, the file stays its owner's.
  if (process.getuid?.() === 0 && statSync(draft).uid !== old.uid) chownSync(draft, old.uid, old.gid);
}

/**
 * Replaces no file until all are safely on the disk, and leaves nothing behind if one fails. Missing folders are
 * made, and a symbolic link stays a link. The caller words the error, with `fileProblem`.
 */
export function replaceFiles(files: [path: string, content: Content][]): void {
  holdSignals();
  const drafts = new Map<string, string>();
  const folders: string[] = [];
  try {
    for (const [path, content] of files) {
      const place = realPlace(path);
      folders.push(...makeFolder(dirname(place)));
      sweepDrafts(dirname(place));
      const draft = join(dirname(place), `.number-maze-${process.pid}-${randomUUID()}`);
      drafts.set(draft, place);
      writeDraft(draft, place, content);
    }
    for (const [draft, place] of drafts) renameSync(draft, place);
  } catch (error) {
    try {
      for (const draft of drafts.keys()) rmSync(draft, { force: true });
      for (const folder of folders.reverse()) rmdirSync(folder);
    } catch {
      // The first error is the one that explains.
    }
    throw error;
  }
}

export function replaceFile(path: string, content: Content): void {
  replaceFiles([[path, content]]);
}
