/** Rewrites the log with only its live entries. */
import type { Bytes } from '../engine/bytes.ts';
import { Key, Slot } from './keys.ts';
import { Log, type LogFile, latestEntry, unitsFor, writeEntry } from './log.ts';

/** The units that must be free, or else the log is tidied first. */
export const Headroom = {
  /** Before a game: six minutes of saves while the player is still, and a few pauses, on top of `Still`. */
  Start: 208,
  /** What such a save leaves free. It is a pause above `Play`, so that these saves never lead to a tidying. */
  Still: 108,
  /** Whenever play goes on: a maze from a file, a pause and a hint, and still all that a finish needs. */
  Play: 96,
  /** A setting or a change of player. It is less, so that the pause menu hardly ever leads to tidying. */
  Menu: 64,
};

/** Four players cannot reach this many units. More would not fit the board's memory, nor be worth an erase. */
const MOST_LIVE = 800;

/** With no copy, a power cut loses what comes last. So names and stars lead, and what is soon played again ends. */
const Rank = { Profile: 0, Other: 1, Passing: 2 };

function rankOf(key: number): number {
  // Below zero for a key that is no player's.
  const slot = (key - Key.FirstPlayer) % Key.PerPlayer;
  return slot === Slot.Profile ? Rank.Profile : slot < Slot.Game ? Rank.Other : Rank.Passing;
}

/**
 * `startEmpty` turns the log's writes that follow to an empty log. If it erases the old one, give `keep`, which copies
 * a payload out of flash. Returns false if too much is live.
 */
export function tidyLog(log: LogFile, startEmpty: () => void, keep?: (payload: Bytes) => Bytes): boolean {
  // A sparse array keeps the order with no sort. The key is the lowest byte of each place, which takes no memory.
  const kept: Bytes[] = [];
  let units = 0;
  for (let key = 1; key < 255; key++) {
    const entry = latestEntry(log, key);
    if (entry) {
      kept[((rankOf(key) * Log.Units + entry.unit) << 8) + key] = keep ? keep(entry.payload) : entry.payload;
      units += unitsFor(entry.payload);
      if (units > MOST_LIVE) return false;
    }
  }
  startEmpty();
  let unit = 0;
  kept.forEach((payload, place) => (unit = writeEntry(log, unit, place & 255, payload)));
  return true;
}
