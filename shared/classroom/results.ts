/** What a class has handed in. To add is to take the union, so nothing counts twice. */
import type { Entry, GameEntry, LogEntry, Tallies } from '../journal/journal.ts';
import type { PlayerProgress } from '../saves/backups/player-progress.ts';
import { DAY_MS } from '../text/dates.ts';
import { crc32 } from '../text/latin1.ts';

/** All that has come in under one id, whether or not the class has such a child. */
export interface Folder {
  number: number;
  entries: Entry[];
}

/** As much of a game as version 1 of hand-ins and folders kept. `task` is a task's number, or 0. */
export interface ReleasedGame extends Pick<GameEntry, 'id' | 'at' | 'day' | 'isFinished' | 'moves'> {
  facts: Tallies;
  task: number;
}

type Totals = Pick<PlayerProgress, 'games' | 'sums' | 'tricky'>;

export type StoredFolder =
  Folder | { number: number; games: ReleasedGame[]; handhelds: (Totals & { day: number })[] };

/** Every entry of a folder has this as its child, since the folder says whose it is. */
export const OWNER = 'pupil';
const TOTALS = 'totals-';

/** A handheld's player, as an entry that the judge can read. It has no log, which would name the other players. */
export function totalsEntry(progress: PlayerProgress, at: number): LogEntry {
  const id = TOTALS + crc32(JSON.stringify([progress.games, progress.sums]));
  return { type: 'log', id, child: OWNER, at, progress, log: '', player: 0, replaces: [] };
}

export function isTotals(entry: Entry): entry is LogEntry {
  return entry.type === 'log' && entry.id.startsWith(TOTALS);
}

export function upgraded(folder: StoredFolder, classId: string): Folder {
  if ('entries' in folder) return folder;
  const unknown = { code: '', rules: '', length: 0, tenths: 0, slips: 0, spoiled: 0 };
  const games = folder.games.map(({ task, ...game }): GameEntry => {
    return { type: 'game', child: OWNER, ...unknown, ...game, task: task ? `${classId}-${task}` : undefined };
  });
  const totals = folder.handhelds.map(({ day, ...kept }) =>
    totalsEntry({ name: '', stars: {}, records: [], next: 'starter', ...kept }, day * DAY_MS),
  );
  return { number: folder.number, entries: [...games, ...totals] };
}

/** A tablet's clock may be ahead. Such games keep their order, and take the day on which they were collected. */
export function collectedAt(entries: Entry[], now: number, today: number): Entry[] {
  return [...entries]
    .sort((a, b) => b.at - a.at)
    .map((entry, newer) => ({
      ...entry,
      at: entry.at > now ? now - newer : entry.at,
      ...(entry.type === 'game' && { day: Math.min(entry.day, today) }),
    }));
}

/** Of two copies of a game the further stands, and a whole one before what version 1 kept of it. */
function fullness(entry: Entry): number {
  return entry.type === 'game' ? entry.moves + (entry.rules ? 0.5 : 0) : entry.replaces.length;
}

/** Totals only grow, so a later backup of one handheld holds all that an earlier one does. */
function holds({ progress: later }: LogEntry, { progress: earlier }: LogEntry): boolean {
  return (
    later.games >= earlier.games &&
    Object.entries(earlier.sums).every(
      ([factor, { right, wrong }]) => later.sums[factor]?.right >= right && later.sums[factor].wrong >= wrong,
    )
  );
}

/** Oldest first. Of two equal copies the first stays, and with it the day on which it was collected. */
export function distinct(entries: Entry[]): Entry[] {
  const byId = new Map<string, Entry>();
  for (const entry of entries) {
    const kept = byId.get(entry.id);
    if (!kept || fullness(entry) > fullness(kept)) byId.set(entry.id, { ...entry, child: OWNER });
  }
  const totals = [...byId.values()].filter(isTotals);
  for (const earlier of totals)
    if (totals.some((later) => later !== earlier && byId.has(later.id) && holds(later, earlier)))
      byId.delete(earlier.id);
  return [...byId.values()].sort((a, b) => a.at - b.at);
}
