/** Joins the log saved before an update that was cut off with whatever the board has logged since. */
import { type Bytes, numberAt } from '../../engine/bytes.ts';
import { Key, PLAYERS, type Saves, Slot, gameKey } from '../keys.ts';
import { BLANK, type Entry, Log, liveEntries, load } from '../log.ts';
import { type TimeRecord, addBestTime, allRecords, findRecord, saveRecord } from '../records.ts';
import { EVERYONE, type Value, logOf, openLog } from './log-in-memory.ts';
import { mergedProfile, mergedSums } from './merge-counts.ts';
import { inPlacesOf } from './merge-places.ts';

/** Whether `whole` is `part` with more written into its blank bytes. */
export function continues(whole: Bytes, part: Bytes): boolean {
  return part.split('').every((byte, at) => byte === BLANK || byte === whole[at]);
}

const GAME_KEYS = EVERYONE.map((player) => gameKey({ player }));

/** -1 for a key that is no player's. */
function slotOf(key: number): number {
  const place = key - Key.FirstPlayer;
  return place >= 0 && place < PLAYERS * Key.PerPlayer ? place % Key.PerPlayer : -1;
}

function holdsTimes(key: number): boolean {
  return (
    (key >= Key.FirstOldRecord && key < Key.Player) || (slotOf(key) >= 0 && slotOf(key) < Slot.RecordsEnd)
  );
}

/** A board that started afresh counts from nothing, so its counts replace only lower ones. */
function withHistory({ key, payload }: Entry, saved: Bytes): Value {
  const slot = slotOf(key);
  const old = load(openLog(saved), key);
  if (!payload || !old) return { key, payload };
  if (EVERYONE.includes(key - Key.FirstStruggles))
    return { key, payload: numberAt(old, 0) > numberAt(payload, 0) ? old : payload };
  if (slot === Slot.Profile) return { key, payload: mergedProfile(old, payload) };
  return { key, payload: slot >= Slot.FirstSums && slot < Slot.Game ? mergedSums(old, payload) : payload };
}

/** Entries that the saved log never held, deletions too, oldest first. */
function loggedSince(saved: Bytes, current: Bytes): Entry[] {
  const latest = liveEntries(openLog(current));
  const isNew = ({ unit, payload }: Entry): boolean => {
    const start = Log.DataStart + unit * Log.UnitSize;
    return !payload || !saved.includes(current.slice(start, start + Log.HeaderSize + payload.length));
  };
  const isNewGame = (key: number): boolean => latest.some((entry) => entry.key === key && isNew(entry));
  // A saved game's maze goes with it.
  return latest.filter((entry) =>
    GAME_KEYS.includes(entry.key - 1) ? isNewGame(entry.key - 1) : isNew(entry),
  );
}

/** A time that is in both is one run, but two equal times in one are two. */
function mergeRecord(into: Saves, since: TimeRecord): void {
  const record = findRecord(into, since.kind);
  const known = record.best.map(({ tenths }) => tenths);
  for (const best of since.best)
    if (known.includes(best.tenths)) known.splice(known.indexOf(best.tenths), 1);
    else addBestTime(record, best);
  saveRecord(into, { ...record, previous: since.previous || record.previous });
}

export function mergeLogs(saved: Bytes | undefined, current: Bytes | undefined): Bytes | undefined {
  if (!saved || !current) return saved ?? current;
  if (continues(current, saved)) return current;
  const added = loggedSince(saved, inPlacesOf(saved, current));
  if (continues(saved, current) || !added.length) return saved;

  const replacing = added.filter(({ key }) => !holdsTimes(key)).map((entry) => withHistory(entry, saved));
  const kept = liveEntries(openLog(saved)).filter(({ key }) => !replacing.some((entry) => entry.key === key));
  const merged = openLog(logOf([...kept, ...replacing]));
  for (const player of EVERYONE) {
    const records = allRecords(openLog(logOf(added), player));
    for (const record of records.sort((a, b) => (a.hold % Log.Units) - (b.hold % Log.Units)))
      mergeRecord({ ...merged, player }, record);
  }
  return merged.read();
}
