import { byte, packNumbers } from '../../shared/engine/bytes.ts';
import { bytesOf } from '../../shared/text/latin1.ts';
import { logOf, openLog } from '../../shared/saves/backups/log-in-memory.ts';
import { ORIGIN_ROWS, Origin } from '../../shared/engine/origin-table.ts';
import { Key, PLAYERS, Slot, gameKey, keyOf } from '../../shared/saves/keys.ts';
import { Log, freeUnit, liveEntries, unitsFor, writeEntry } from '../../shared/saves/log.ts';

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

/** The same log with only so many units free. */
export function withRoomFor(units, log) {
  const file = openLog(log);
  for (let unit = freeUnit(file, 1); unit < Log.Units - units; unit++) writeEntry(file, unit, 0x40, '');
  return file.read();
}

/** Every key of every player, each at the greatest length that the game writes, and the page's mark. */
export function busiestLog() {
  const answers = ORIGIN_ROWS[Origin.OwnFactors];
  const lengthAt = (slot) => {
    if (slot < Slot.RecordsEnd) return slot >= answers.firstSlot && slot <= answers.lastSlot ? 72 : 41;
    if (slot < Slot.Game) return 72;
    return slot === Slot.Game + 1 ? 3 + 31 + 256 + 128 : slot < Slot.Profile ? 57 : 6 + Origin.End;
  };
  const ofPlayers = Array.from({ length: PLAYERS * Key.PerPlayer }, (_, at) => {
    const [player, slot] = [Math.floor(at / Key.PerPlayer), at % Key.PerPlayer];
    const key = slot - Slot.Game in [0, 1] ? gameKey({ player }) + slot - Slot.Game : keyOf({ player }, slot);
    return { key, payload: 'AB'.padEnd(slot === Slot.Game ? 77 : lengthAt(slot), '\0') };
  });
  const old = Array.from({ length: Key.OldRecords }, (_, slot) => ({
    key: Key.FirstOldRecord + slot,
    payload: '\0'.repeat(41),
  }));
  const others = [Key.Error, Key.Settings].map((key) => ({
    key,
    payload: '\0'.repeat(key === Key.Error ? 90 : 9),
  }));
  const struggles = [0, 1, 2, 3].map((player) => ({ key: Key.FirstStruggles + player, payload: '\x01\0\0' }));
  const mark = { key: 0x5f, payload: 'mark'.repeat(125) };
  return logOf([...ofPlayers, ...old, ...others, ...struggles, mark, { key: Key.Player, payload: byte(3) }]);
}
