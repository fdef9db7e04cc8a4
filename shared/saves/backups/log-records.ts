/** What a host wants to know of a log. A log may come from anyone's backup, so its text is made safe to print. */
import type { Bytes } from '../../engine/bytes.ts';
import { Key, type Saves, keyOf } from '../keys.ts';
import { latestEntry, load } from '../log.ts';
import { oldTitleIn } from '../old-records.ts';
import { type Kind, Trait, hasTrait, originIn, recipeFor } from '../../engine/origin.ts';
import { type TimeRecord, allRecords } from '../records.ts';
import { ORIGIN_ROWS } from '../../engine/origin-table.ts';
import { openLog } from './log-in-memory.ts';
import type { PlayerRecord } from './player-progress.ts';
import { printable } from '../../text/quote.ts';

/** As commands name it, such as "easy" or "table-7". Chosen factors have no name but themselves. */
export function originName(origin: number): string {
  const { name, traits } = ORIGIN_ROWS[origin];
  return traits & Trait.Chosen ? '' : name;
}

export function titleOf(kind: Kind): string {
  return `${originName(originIn(kind))} ${kind.slice(1)}`.trim();
}

function describeRecord(saves: Saves, { kind, previous, best, slot }: TimeRecord): PlayerRecord {
  const isSeeded = hasTrait(kind, Trait.Seeded);
  const isOld = !latestEntry(saves, keyOf(saves, slot));
  return {
    title: printable(isOld ? oldTitleIn(load(saves, Key.FirstOldRecord + slot)) : titleOf(kind)),
    previous,
    best: best.map(({ tenths }) => tenths),
    factors: best.map(({ seed }) => (seed && isSeeded ? recipeFor(kind, seed - 1).rules : '')),
  };
}

export function recordsIn(log: Bytes, player = 0): PlayerRecord[] {
  const saves = openLog(log, player);
  return allRecords(saves)
    .filter(({ previous, best }) => previous || best.length)
    .map((record) => describeRecord(saves, record));
}

export function lastErrorIn(log: Bytes): string | undefined {
  return printable(load(openLog(log), Key.Error)) || undefined;
}
