/** A player's best times, for each kind of maze. */
import { type Bytes, numberAt, packNumbers } from '../engine/bytes.ts';
import { type Game, whyNoRecord } from '../engine/game.ts';
import { Key, type Saves, Slot, keyOf } from './keys.ts';
import { Log, latestEntry, store } from './log.ts';
import { oldKindAt } from './old-records.ts';
import { Column } from '../engine/origin-table.ts';
import { type Kind, Origin, cellOf, kindOf, originIn } from '../engine/origin.ts';

const Times = { Best: 5, KindStart: 33 };

export interface BestTime {
  /** Of a second. */
  tenths: number;
  /** The maze's seed plus 1, which tells its factors, or 0 if that is not known. */
  seed: number;
}

export interface TimeRecord {
  kind: Kind;
  /** 0 if nobody has finished yet. */
  previous: number;
  /** Up to five, fastest first. */
  best: BestTime[];
  slot: number;
  /** How firmly it holds its slot: later is firmer, and any best time is firmer than none. */
  hold: number;
}

export function encodeRecord(record: TimeRecord): Bytes {
  const times = record.best.map((best) => best.tenths);
  const seeds = record.best.map((best) => best.seed);
  const five = (numbers: number[]): Bytes =>
    packNumbers(numbers.concat([0, 0, 0, 0, 0]).slice(0, Times.Best));
  return packNumbers([record.previous]) + five(times) + five(seeds) + record.kind;
}

/** An empty slot has a record of no kind. A slot that this release never wrote shows what version 1 left there. */
export function recordAt(saves: Saves, slot: number): TimeRecord {
  const current = latestEntry(saves, keyOf(saves, slot));
  const entry =
    current ||
    (saves.player || slot >= Key.OldRecords ? undefined : latestEntry(saves, Key.FirstOldRecord + slot));
  const record: TimeRecord = { kind: '', previous: 0, best: [], slot, hold: -1 };
  const payload = entry ? entry.payload : '';
  const kind = current ? payload.substr(Times.KindStart) : oldKindAt(slot, payload);
  if (kind && originIn(kind) < Origin.End) {
    record.kind = kind;
    record.previous = numberAt(payload, 0);
    for (let rank = 1; rank <= Times.Best && numberAt(payload, rank); rank++)
      record.best.push({
        tenths: numberAt(payload, rank),
        seed: current ? numberAt(payload, rank + Times.Best) : 0,
      });
    record.hold = entry!.unit + (record.best.length ? Log.Units : 0);
  }
  return record;
}

/** The record of this kind, or an empty one in the slot that is held least firmly, with that slot's hold. */
export function findRecord(saves: Saves, kind: Kind): TimeRecord {
  // Master on a smaller board goes with the topics.
  const filedAs = originIn(kind) === Origin.Master && kind[1] ? kindOf(Origin.FirstTopic) : kind;
  let weakest: TimeRecord | undefined;
  for (let slot = cellOf(filedAs, Column.FirstSlot); slot <= cellOf(filedAs, Column.LastSlot); slot++) {
    const record = recordAt(saves, slot);
    if (record.kind === kind) return record;
    if (!weakest || record.hold < weakest.hold) weakest = record;
  }
  return { kind, previous: 0, best: [], slot: weakest!.slot, hold: weakest!.hold };
}

/** Returns false if the log is full. A record with no best time never takes the slot of one that has any. */
export function saveRecord(saves: Saves, record: TimeRecord): boolean {
  return (
    (!record.best.length && record.hold >= Log.Units) ||
    store(saves, keyOf(saves, record.slot), encodeRecord(record))
  );
}

/** Of two equal times, the earlier stays ahead. */
export function addBestTime(record: TimeRecord, added: BestTime): void {
  const ahead = record.best.filter((best) => best.tenths <= added.tenths);
  record.best = ahead.concat([added]).concat(record.best.slice(ahead.length)).slice(0, Times.Best);
}

/** Adds a finished game. */
export function addRun(record: TimeRecord, game: Game): void {
  const run = { tenths: Math.max(1, (game.elapsedMs / 100) | 0), seed: game.seed + 1 };
  record.previous = run.tenths;
  if (!whyNoRecord(game)) addBestTime(record, run);
}

export function allRecords(saves: Saves): TimeRecord[] {
  const records: TimeRecord[] = [];
  for (let slot = 0; slot < Slot.RecordsEnd; slot++) records.push(recordAt(saves, slot));
  return records.filter((record) => record.kind);
}

/** "1984" and own mazes then count as new again. */
export function clearRecords(saves: Saves): void {
  // Not an empty entry: that would be no change where only version 1 has written, and its record would show.
  allRecords(saves).forEach((record) => store(saves, keyOf(saves, record.slot), '\0'));
  store(saves, keyOf(saves, Slot.SeenFixed), '');
}
