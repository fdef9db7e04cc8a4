/** What a class has handed in. To add is to take the union, so nothing counts twice. */
import type { PlayerProgress } from '../saves/backups/player-progress.ts';
import type { GameEntry } from '../journal/journal.ts';
import { type Pupil, numbersOf } from './class.ts';

/** As much of a game as the teacher's reports use. */
export interface Result extends Pick<GameEntry, 'id' | 'at' | 'day' | 'isFinished' | 'moves' | 'facts'> {
  /** The number of the task that it was played for, or 0. */
  task: number;
}

/** A handheld keeps totals, with no dates and no facts. */
export interface HandheldTotals extends Pick<PlayerProgress, 'games' | 'sums' | 'tricky'> {
  /** When the teacher gave it to the child. */
  day: number;
}

/** All that has come in under one number. */
export interface Folder {
  number: number;
  games: Result[];
  handhelds: HandheldTotals[];
}

/** A game's `task` names the class too, since a child may be in another next year. */
export function taskId(classId: string, task: number): string {
  return `${classId}-${task}`;
}

export function resultOf(entry: GameEntry, classId: string): Result {
  const { id, at, day, isFinished, moves, facts } = entry;
  const [ofClass, task] = entry.task?.split('-') ?? [];
  return { id, at, day, isFinished, moves, facts, task: (ofClass === classId && Number(task)) || 0 };
}

/** Of two copies of one game, the further stands. Oldest first. */
function distinct(games: Result[]): Result[] {
  const byId = new Map<string, Result>();
  for (const game of games) if (game.moves > (byId.get(game.id)?.moves ?? -1)) byId.set(game.id, game);
  return [...byId.values()].sort((a, b) => a.at - b.at);
}

/** Totals only grow, so a later backup of one handheld holds all that an earlier one does. */
function holds(later: HandheldTotals, earlier: HandheldTotals): boolean {
  return (
    later.games >= earlier.games &&
    Object.entries(earlier.sums).every(
      ([factor, { right, wrong }]) => later.sums[factor]?.right >= right && later.sums[factor].wrong >= wrong,
    )
  );
}

export function merged(number: number, folders: (Folder | undefined)[]): Folder {
  let handhelds: HandheldTotals[] = [];
  for (const totals of folders.flatMap((folder) => folder?.handhelds ?? []))
    if (!handhelds.some((kept) => holds(kept, totals)))
      handhelds = [...handhelds.filter((kept) => !holds(totals, kept)), totals];
  return { number, games: distinct(folders.flatMap((folder) => folder?.games ?? [])), handhelds };
}

export function folderOf(pupil: Pupil, folders: Folder[]): Folder {
  const own = folders.filter(({ number }) => numbersOf(pupil).includes(number));
  return own.length === 1 ? own[0] : merged(pupil.number, own);
}
