/** What a child has achieved, computed from the journal. It loads before play, so it reads no log. */
import type { PlayerProgress, PlayerRecord, Tally } from '../saves/backups/player-progress.ts';
import { Spoiled } from '../engine/game.ts';
import { starsOfRun } from '../engine/stars.ts';
import type { TwistName } from '../mazes/twists/twist.ts';
import { countsOf } from './counts.ts';
import type { Child, Entry, GameEntry, Kind } from './journal.ts';
import { isCheck, kindOf, recordFor, recordTitle } from './kind.ts';

const BEST_TIMES = 5;

export interface KindRecord extends PlayerRecord {
  kind: Kind;
  twist?: TwistName;
}

export interface Standing extends Pick<PlayerProgress, 'games' | 'stars' | 'sums'> {
  records: KindRecord[];
  /** The days whose maze was finished, in order. */
  days: number[];
  /** Those of every game together. They only ever grow. */
  starTotal: number;
  gemTotal: number;
}

/** `right` and `wrong` take in the slips that fit no sum. */
type Totals = Pick<Standing, 'games' | 'sums'> & Tally;

/** Oldest first. */
export function inOrder(entries: Entry[]): Entry[] {
  return [...entries].sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
}

function ownEntries(child: Pick<Child, 'id'>, entries: Entry[]): Entry[] {
  return inOrder(entries.filter((entry) => entry.child === child.id));
}

export function unreplaced(own: Entry[]): Entry[] {
  const replaced = new Set(own.flatMap((entry) => (entry.type === 'log' ? entry.replaces : [])));
  return own.filter(({ id }) => !replaced.has(id));
}

/** The child's games, and the logs that no other replaces, oldest first. */
export function entriesOf(child: Pick<Child, 'id'>, entries: Entry[]): Entry[] {
  return unreplaced(ownEntries(child, entries));
}

/** A review has no topic to keep its stars under, but they go into the total. */
export function starsOfEntry({
  isFinished,
  topic,
  stage,
  spoiled,
  slips,
  tenths,
  length,
}: GameEntry): number {
  return isFinished && (topic || stage) ? starsOfRun(spoiled, slips, tenths, length) : 0;
}

/** Of two equal times, the earlier stays ahead. */
function addTime({ best, factors }: PlayerRecord, tenths: number, rules: string): void {
  const place = best.filter((time) => time <= tenths).length;
  best.splice(place, 0, tenths);
  factors.splice(place, 0, rules);
  best.length = factors.length = Math.min(best.length, BEST_TIMES);
}

/** A time that is in both is one run, which has been to a handheld and back. */
function addTimes(record: PlayerRecord, logged: PlayerRecord, isLatest: boolean): void {
  const known = [...record.best];
  logged.best.forEach((tenths, rank) => {
    if (known.includes(tenths)) known.splice(known.indexOf(tenths), 1);
    else addTime(record, tenths, logged.factors[rank]);
  });
  if (isLatest || !record.previous) record.previous = logged.previous || record.previous;
}

function add(total: Tally, { right, wrong }: Tally): void {
  total.right += right;
  total.wrong += wrong;
}

export function addTally(tallies: Record<string, Tally>, key: string, tally: Tally): void {
  if (tally.right || tally.wrong) add((tallies[key] ??= { right: 0, wrong: 0 }), tally);
}

/** A log that was made from these entries counts only for what it has gained. `earlier` remembers their totals. */
export function totalsOf(own: Entry[], earlier = new Map<number, Totals>()): Totals {
  const totals: Totals = { games: 0, sums: {}, right: 0, wrong: 0 };
  for (const entry of unreplaced(own)) {
    if (entry.type === 'game') {
      if (entry.isFinished && !isCheck(entry)) totals.games++;
      add(totals, countsOf(entry));
      for (const [sum, tally] of countsOf(entry).sums) addTally(totals.sums, sum, tally);
      continue;
    }
    const until = Math.min(entry.sent?.until ?? -1, entry.at - 1);
    const sent = own.filter(({ at }) => at <= until);
    const known = earlier.get(until) ?? totalsOf(sent, earlier);
    earlier.set(until, known);
    totals.games += Math.max(0, entry.progress.games - Math.min(known.games, entry.sent?.games ?? 0));
    for (const [sum, { right, wrong }] of Object.entries(entry.progress.sums)) {
      const had = known.sums[sum] ?? { right: 0, wrong: 0 };
      const gained = { right: Math.max(0, right - had.right), wrong: Math.max(0, wrong - had.wrong) };
      add(totals, gained);
      addTally(totals.sums, sum, gained);
    }
  }
  return totals;
}

/** Stars, times and days cannot count twice, so they are taken from a log that was replaced too. */
export function standingOf(child: Child, entries: Entry[]): Standing {
  const own = ownEntries(child, entries);
  const stars = new Map<string, number>();
  const records = new Map<string, KindRecord>();
  const days = new Set<number>();
  let [starTotal, gemTotal] = [0, 0];
  const earn = (topic: string, count: number): unknown =>
    stars.set(topic, Math.max(count, stars.get(topic) ?? 0));
  const recordOf = (played: Pick<GameEntry, 'kind' | 'title' | 'twist'>): KindRecord => {
    const title = recordTitle(played);
    const known = records.get(title.toLowerCase());
    const record = known ?? {
      title,
      kind: kindOf(played),
      twist: played.twist,
      previous: 0,
      best: [],
      factors: [],
    };
    records.set(title.toLowerCase(), record);
    return Object.assign(record, { title });
  };

  for (const entry of own) {
    const hasTimes = entry.at >= (child.timesFrom ?? 0);
    if (entry.type === 'log') {
      for (const [topic, earned] of Object.entries(entry.progress.stars)) {
        // A log knows only the best of each topic, which may have come from the page.
        starTotal += Math.max(0, earned - (stars.get(topic) ?? 0));
        earn(topic, earned);
      }
      for (const day of entry.days ?? []) days.add(day);
      const isLatest = unreplaced(own).includes(entry);
      if (hasTimes) for (const logged of entry.progress.records) addTimes(recordOf(logged), logged, isLatest);
    } else if (entry.isFinished && !isCheck(entry)) {
      starTotal += starsOfEntry(entry);
      gemTotal += entry.gems ?? 0;
      if (entry.topic) earn(entry.topic, starsOfEntry(entry));
      if (entry.daily !== undefined) days.add(entry.daily);
      // A released hand-in has no times.
      if (!hasTimes || !entry.rules) continue;
      const record = recordOf(entry);
      record.previous = Math.max(1, entry.tenths);
      if (entry.spoiled === Spoiled.No) addTime(record, record.previous, entry.rules);
    }
  }
  const { games, sums } = totalsOf(own);
  return {
    games,
    sums,
    stars: Object.fromEntries(stars) as Standing['stars'],
    records: [...records.values()],
    days: [...days].sort((a, b) => a - b),
    starTotal,
    gemTotal,
  };
}

/** Whether this game is a new best. A first time beats nothing. */
export function beatsEarlier(child: Child, entries: Entry[], game: GameEntry): boolean {
  const others = entries.filter(({ id }) => id !== game.id);
  const best = recordFor(standingOf(child, others).records, recordTitle(game))?.best[0] ?? 0;
  return game.isFinished && game.spoiled === Spoiled.No && game.tenths < best;
}
