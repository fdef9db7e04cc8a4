import { mkdirSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import lockfile from 'proper-lockfile';
import { FileName, Flash } from '#profile/flash-map.ts';
import { UsageError } from '../shared/text/errors.ts';
import { printable } from '../shared/text/quote.ts';
import { LOG_MAGIC } from '../shared/saves/log.ts';
import { fileProblem } from '../shared/files/file-problem.ts';
import { protectInput } from '../shared/files/inputs.ts';
import { readPlainFile } from '../shared/files/read.ts';
import { replaceFile } from '../shared/files/replace.ts';
import type { LogStore } from './device/flash-memory.ts';

/** A lock is held for milliseconds, so one this old was left by a copy that was killed. */
const STALE_LOCK_MS = 2000;
const LONGEST_WAIT_MS = 5000;
const RETRY_MS = 10;
const LARGEST_FILE = 2 ** 20;

export function defaultDataFolder(): string {
  return envPaths('number-maze', { suffix: '' }).data;
}

/**
 * Keeps the simulator's log in a folder, byte for byte as on a board. Each use takes a lock and reads
 * the file afresh, so copies that run at once add to each other's records.
 */
export class DataFolder implements LogStore {
  private readonly file: string;
  private unlock: (() => void) | undefined;

  constructor(private readonly folder: string) {
    this.file = join(folder, FileName.Log);
    protectInput(this.file, "the simulator's records");
  }

  /** Needs no lock, as the file is only ever replaced whole. So it works in a read-only folder, and makes nothing. */
  read(): Uint8Array | undefined {
    let log: Uint8Array;
    try {
      log = readPlainFile(this.file, LARGEST_FILE);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
      throw new UsageError(
        `Cannot read ${printable(this.file)}: ${fileProblem(error)}. Choose another folder with --data.`,
      );
    }
    if (log.length === Flash.LogSize) return log;
    const isCutShort =
      log.length < Flash.LogSize &&
      LOG_MAGIC.startsWith(String.fromCharCode(...log.subarray(0, LOG_MAGIC.length)));
    if (isCutShort) return Buffer.concat([log, Buffer.alloc(Flash.LogSize - log.length, 0xff)]);
    throw new UsageError(
      `${printable(this.file)} is not a Number Maze log. Move it away, or choose another --data.`,
    );
  }

  open(): Uint8Array | undefined {
    try {
      mkdirSync(this.folder, { recursive: true });
      this.unlock = this.lock();
      return this.read();
    } catch (error) {
      this.close();
      throw error instanceof UsageError ? error : this.unusable(error);
    }
  }

  close(changed?: Uint8Array): void {
    try {
      if (changed) replaceFile(this.file, changed);
    } catch (error) {
      throw this.unusable(error);
    } finally {
      this.unlock?.();
      this.unlock = undefined;
    }
  }

  private lock(): () => void {
    const giveUpAt = performance.now() + LONGEST_WAIT_MS;
    while (performance.now() < giveUpAt) {
      try {
        return lockfile.lockSync(this.file, { realpath: false, stale: STALE_LOCK_MS });
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
        this.correctLockDate();
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
      }
    }
    throw new Error('another program keeps it locked');
  }

  /** A lock from the future, left before the clock was set back, would not run out until then. */
  private correctLockDate(): void {
    const [lock, now] = [`${this.file}.lock`, new Date()];
    try {
      if (statSync(lock).mtime > now) utimesSync(lock, now, now);
    } catch {
      // It has just been released, or the wait's limit will tell.
    }
  }

  private unusable(error: unknown): UsageError {
    return new UsageError(
      `Cannot keep records in ${printable(this.folder)}: ${fileProblem(error)}. Choose another folder with --data.`,
    );
  }
}
