/** What a child has achieved, computed from the journal. It loads before play, so it reads no log. */
import type { PlayerProgress, PlayerRecord, Tally } from '../backups/player-progress.ts';
import { Spoiled } from '../engine/game.ts';
import { starsOfRun } from '../engine/stars.ts';
import type { Child, Entry, GameEntry } from './journal.ts';

const BEST_TIMES = 5;

export interface Standing extends Pick<PlayerProgress, 'games' | 'stars' | 'records' | 'sums'> {
  /** The days whose maze was finished, in order. */
  days: number[];
}

/** The child's games, and the logs that no other replaces, oldest first. */
export function entriesOf(child: Pick<Child, 'id'>, entries: Entry[]): Entry[] {
  const own = entries.filter((entry) => entry.child === child.id);
  const replaced = new Set(own.flatMap((entry) => (entry.type === 'log' ? entry.replaces : [])));
  return own.filter(({ id }) => !replaced.has(id)).sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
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
function addTimes(record: PlayerRecord, logged: PlayerRecord): void {
  const known = [...record.best];
  logged.best.forEach((tenths, rank) => {
    if (known.includes(tenths)) known.splice(known.indexOf(tenths), 1);
    else addTime(record, tenths, logged.factors[rank]);
  });
  record.previous = logged.previous || record.previous;
}

export function standingOf(child: Child, entries: Entry[]): Standing {
  const stars = new Map<string, number>();
  const records = new Map<string, PlayerRecord>();
  const sums = new Map<string, Tally>();
  const days = new Set<number>();
  let games = 0;
  const earn = (topic: string, count: number): unknown =>
    stars.set(topic, Math.max(count, stars.get(topic) ?? 0));
  const count = (factor: string, right: number, wrong: number): void => {
    const sum = sums.get(factor) ?? { right: 0, wrong: 0 };
    if (right || wrong) sums.set(factor, { right: sum.right + right, wrong: sum.wrong + wrong });
  };
  const recordOf = (title: string): PlayerRecord =>
    records.get(title) ?? records.set(title, { title, previous: 0, best: [], factors: [] }).get(title)!;

  for (const entry of entriesOf(child, entries)) {
    const hasTimes = entry.at >= (child.timesFrom ?? 0);
    if (entry.type === 'log') {
      const { progress } = entry;
      games += progress.games;
      for (const [topic, earned] of Object.entries(progress.stars)) earn(topic, earned);
      for (const [factor, { right, wrong }] of Object.entries(progress.sums)) count(factor, right, wrong);
      if (hasTimes) for (const logged of progress.records) addTimes(recordOf(logged.title), logged);
      for (const day of entry.days ?? []) days.add(day);
      continue;
    }
    for (const [factor, [right, wrong]] of Object.entries(entry.sums)) count(factor, right, wrong);
    if (!entry.isFinished) continue;
    games++;
    if (entry.topic) earn(entry.topic, starsOfEntry(entry));
    if (entry.daily !== undefined) days.add(entry.daily);
    if (!hasTimes) continue;
    const record = recordOf(entry.title);
    record.previous = Math.max(1, entry.tenths);
    if (entry.spoiled === Spoiled.No) addTime(record, record.previous, entry.rules);
  }
  return {
    games,
    stars: Object.fromEntries(stars) as Standing['stars'],
    records: [...records.values()],
    sums: Object.fromEntries(sums),
    days: [...days].sort((a, b) => a - b),
  };
}
