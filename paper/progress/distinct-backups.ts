import type { Bytes } from '../../shared/engine/bytes.ts';
import { continues } from '../../shared/backups/merge-logs.ts';
import { BLANK } from '../../shared/saves/log.ts';

export interface Backup {
  /** Its file's name or path. */
  name: string;
  log: Bytes;
}

/** A backup that holds nothing beyond what `sameAs` holds. */
export interface Repeat {
  name: string;
  sameAs: string;
}

/** Comparing this much of a log's end tells nearly all logs apart, far sooner than comparing the whole. */
const TAIL = 16;

function writtenLength(log: Bytes): number {
  let length = log.length;
  while (length && log[length - 1] === BLANK) length--;
  return length;
}

/**
 * Leaves out copies, and earlier backups of a device whose later one is there too. A log only grows until
 * it is tidied; backups from before and after a tidy cannot be told from those of two devices.
 */
export function distinctBackups(backups: Backup[]): { distinct: Backup[]; repeats: Repeat[] } {
  const measured = backups.map((backup) => ({ backup, end: writtenLength(backup.log) }));
  const kept: Backup[] = [];
  const repeats: Repeat[] = [];
  const isRepeat = new Set<number>();
  for (const [place, { backup, end }] of [...measured.entries()].sort(([, a], [, b]) => b.end - a.end)) {
    const tail = backup.log.slice(Math.max(0, end - TAIL), end);
    const later = kept.find(({ log }) => log.endsWith(tail, end) && continues(log, backup.log));
    if (later) {
      repeats.push({ name: backup.name, sameAs: later.name });
      isRepeat.add(place);
    } else kept.push(backup);
  }
  return { distinct: backups.filter((_, place) => !isRepeat.has(place)), repeats };
}
