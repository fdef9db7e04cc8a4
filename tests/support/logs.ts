import { packNumbers } from '../../shared/engine/bytes.ts';
import { bytesOf } from '../../shared/text/latin1.ts';
import { logOf, openLog } from '../../shared/backups/log-in-memory.ts';
import { Key } from '../../shared/saves/keys.ts';
import { freeUnit, liveEntries, unitsFor, writeEntry } from '../../shared/saves/log.ts';

export const EMPTY_LOG = logOf([]);

export function overwritten(log, at, bytes) {
  return log.slice(0, at) + bytes + log.slice(at + bytes.length);
}

/** Adds the entry even if it changes nothing. */
export function appended(log, [key, payload]) {
  const file = openLog(log);
  writeEntry(file, freeUnit(file, unitsFor(payload)), key, payload);
  return file.read();
}

/** What each key holds, without the empty ones. */
export function valuesIn(log) {
  const entries = liveEntries(openLog(log)).filter(({ payload }) => payload);
  return Object.fromEntries(entries.map(({ key, payload }) => [key, payload]));
}

/** A record as version 1 wrote it. Slots 0 to 5 are the levels and "1984". */
export function oldRecord(slot, title, previous, ...best) {
  return [Key.FirstOldRecord + slot, packNumbers([previous, ...best]).padEnd(18, '\0') + title];
}

/** A log that is due for tidying, whose one record is 1:23.4 at "easy", followed by these entries. */
export function nearlyFullLog(entries = []) {
  let log = [oldRecord(1, 'easy', 834, 834), ...entries].reduce(appended, EMPTY_LOG);
  while (freeUnit(openLog(log), 1) < 880) log = appended(log, [Key.Game, 'stale'.repeat(40)]);
  return bytesOf(appended(log, [Key.Game, '']));
}
