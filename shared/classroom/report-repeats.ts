import type { Bytes } from '../engine/bytes.ts';
import { placesIn } from '../saves/backups/log-players.ts';
import { continues } from '../saves/backups/merge-logs.ts';
import { isStillIn } from '../journal/from-log.ts';
import { BLANK } from '../saves/log.ts';

export interface Backup {
  /** Its file's name or path. */
  name: string;
  log: Bytes;
}

/** With the places in it of the players who are in no later one. */
export interface Distinct extends Backup {
  players: number[];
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
 * Leaves out the players of copies, and of earlier backups of a device whose later one still has them. A log only
 * grows until it is tidied; backups from before and after a tidy cannot be told from those of two devices.
 */
export function distinctBackups(backups: Backup[]): { distinct: Distinct[]; repeats: Repeat[] } {
  const measured = backups.map((backup, place) => ({ ...backup, place, end: writtenLength(backup.log) }));
  const kept: (Distinct & { place: number })[] = [];
  const repeats: Repeat[] = [];
  for (const { name, log, place, end } of measured.sort((a, b) => b.end - a.end)) {
    const tail = log.slice(Math.max(0, end - TAIL), end);
    const later = kept.filter((other) => other.log.endsWith(tail, end) && continues(other.log, log));
    const players = placesIn(log).filter(
      (player) => !later.some((other) => isStillIn(other.log, log, player)),
    );
    if (players.length) kept.push({ name, log, players, place });
    else repeats.push({ name, sameAs: later.at(-1)!.name });
  }
  return { distinct: kept.sort((a, b) => a.place - b.place), repeats };
}
