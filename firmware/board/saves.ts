/** The device's log and settings. */
import { canEraseLog, createLog, readLog, writeLog } from '#profile/drivers/log-file.ts';
import type { Bytes } from '../../shared/engine/bytes.ts';
import type { Saves } from '../../shared/saves/keys.ts';
import { Log, freeUnit, liveEntries, unitsFor, writeEntry } from '../../shared/saves/log.ts';
import { currentPlayer, profileOf } from '../../shared/saves/players.ts';
import { loadSettings } from '../../shared/saves/settings.ts';

/** In units of the log. */
const Space = {
  /** A finish, and ten pauses, so that a long game does not run out before the next chance to tidy. */
  BeforeGame: 144,
  /** A log that a later release has filled past this with live entries would be erased before every game. */
  MostLive: 760,
};

export const saves: Saves = { read: readLog, write: writeLog, crc32: E.CRC32, player: 0 };
export let settings: Uint8Array;

export function openSaves(): void {
  if (!readLog()) createLog();
  saves.player = currentPlayer(saves);
  settings = loadSettings(saves);
}

/** A payload is a window onto flash, which an erase would empty. Joining makes a copy. */
export function copied(payload: Bytes): Bytes {
  return [payload].join('');
}

export function needsTidying(): boolean {
  return freeUnit(saves, 1) > Log.Units - Space.BeforeGame && canEraseLog();
}

/** The only erase that the game makes. A cut here can cost the records, but not the program. */
export function tidy(): void {
  'packed';
  const entries = liveEntries(saves);
  let unit = 0;
  entries.forEach((entry) => (unit += unitsFor(entry.payload)));
  if (unit > Space.MostLive) return;
  entries.forEach((entry) => (entry.payload = copied(entry.payload)));
  createLog();
  unit = 0;
  entries.forEach((entry) => (unit = writeEntry(saves, unit, entry.key, entry.payload)));
}

export function ownProfile(): Bytes {
  return profileOf(saves, saves.player);
}
