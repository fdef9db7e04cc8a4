/** What a child has achieved, computed from the journal. It loads before play, so it reads no log. */
import type { PlayerProgress, PlayerRecord, Tally } from '../saves/backups/player-progress.ts';
import { Spoiled } from '../engine/game.ts';
import { starsOfRun } from '../engine/stars.ts';
import type { Child, Entry, GameEntry } from './journal.ts';

const BEST_TIMES = 5;

export interface Standing extends Pick<PlayerProgress, 'games' | 'stars' | 'records' | 'sums'> {
  /** The days whose maze was finished, in order. */
  days: number[];
}

type Counts = Pick<Standing, 'games' | 'sums'>;

function ownEntries(child: Pick<Child, 'id'>, entries: Entry[]): Entry[] {
  return entries
    .filter((entry) => entry.child === child.id)
    .sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
}

function unreplaced(own: Entry[]): Entry[] {
  const replaced = new Set(own.flatMap((entry) => (entry.type === 'log' ? entry.replaces : [])));
  return own.filter(({ id }) => !replaced.has(id));
}

/** The child's games, and the logs that no other replaces, oldest first. */
export function entriesOf(child: Pick<Child, 'id'>, entries: Entry[]): Entry[] {
  return unreplaced(ownEntries(child, entries));
}

export function starsOfEntry({ isFinished, topic, spoiled, slips, tenths, length }: GameEntry): number {
  return isFinished && topic ? starsOfRun(spoiled, slips, tenths, length) : 0;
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

/** A log that was made from these entries counts only for what it has gained. `earlier` remembers their counts. */
function countsOf(own: Entry[], earlier = new Map<number, Counts>()): Counts {
  const sums = new Map<string, Tally>();
  let games = 0;
  const count = (factor: string, right: number, wrong: number): void => {
    const sum = sums.get(factor) ?? { right: 0, wrong: 0 };
    if (right || wrong) sums.set(factor, { right: sum.right + right, wrong: sum.wrong + wrong });
  };
  for (const entry of unreplaced(own)) {
    if (entry.type === 'game') {
      if (entry.isFinished) games++;
      for (const [factor, [right, wrong]] of Object.entries(entry.sums)) count(factor, right, wrong);
      continue;
    }
    const until = Math.min(entry.sent?.until ?? -1, entry.at - 1);
    const known =
      earlier.get(until) ??
      countsOf(
        own.filter(({ at }) => at <= until),
        earlier,
      );
    earlier.set(until, known);
    games += Math.max(0, entry.progress.games - Math.min(known.games, entry.sent?.games ?? 0));
    for (const [factor, { right, wrong }] of Object.entries(entry.progress.sums)) {
      const had = known.sums[factor] ?? { right: 0, wrong: 0 };
      count(factor, Math.max(0, right - had.right), Math.max(0, wrong - had.wrong));
    }
  }
  return { games, sums: Object.fromEntries(sums) };
}

/** The first logs wrote titles with a capital. */
export function recordFor(records: PlayerRecord[], title: string): PlayerRecord | undefined {
  return records.find((record) => record.title.toLowerCase() === title.toLowerCase());
}

/** Stars, times and days cannot count twice, so they are taken from a log that was replaced too. */
export function standingOf(child: Child, entries: Entry[]): Standing {
  const own = ownEntries(child, entries);
  const stars = new Map<string, number>();
  const records = new Map<string, PlayerRecord>();
  const days = new Set<number>();
  const earn = (topic: string, count: number): unknown =>
    stars.set(topic, Math.max(count, stars.get(topic) ?? 0));
  const recordOf = (title: string): PlayerRecord => {
    const record = { previous: 0, best: [], factors: [], ...records.get(title.toLowerCase()), title };
    records.set(title.toLowerCase(), record);
    return record;
  };

  for (const entry of own) {
    const hasTimes = entry.at >= (child.timesFrom ?? 0);
    if (entry.type === 'log') {
      for (const [topic, earned] of Object.entries(entry.progress.stars)) earn(topic, earned);
      for (const day of entry.days ?? []) days.add(day);
      const isLatest = unreplaced(own).includes(entry);
      if (hasTimes)
        for (const logged of entry.progress.records) addTimes(recordOf(logged.title), logged, isLatest);
    } else if (entry.isFinished) {
      if (entry.topic) earn(entry.topic, starsOfEntry(entry));
      if (entry.daily !== undefined) days.add(entry.daily);
      if (!hasTimes) continue;
      const record = recordOf(entry.title);
      record.previous = Math.max(1, entry.tenths);
      if (entry.spoiled === Spoiled.No) addTime(record, record.previous, entry.rules);
    }
  }
  return {
    ...countsOf(own),
    stars: Object.fromEntries(stars) as Standing['stars'],
    records: [...records.values()],
    days: [...days].sort((a, b) => a - b),
  };
}
