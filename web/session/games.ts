/** Which game a child plays next, and what it counts for. Nothing here knows of screens. */
import { taskOf, taskProgress } from '../../shared/classroom/task.ts';
import type { Child, Entry, GameInHand } from '../../shared/journal/journal.ts';
import { isTouched } from '../../shared/journal/merge.ts';
import { dailyOrder, dayWithCode, recentDays, today } from '../daily.ts';
import { Round } from '../maze/round.ts';
import { type Puzzle, type Wanted, isSameMaze, puzzleOf } from '../puzzles.ts';
import type { Store } from '../storage/store.ts';

/** The class's task comes before the tutor's choice. */
export async function nextFor(child: Child, entries: Entry[]): Promise<Wanted> {
  const task = taskOf(child);
  const forTask = task && taskProgress(task, entries).next;
  return forTask ?? (await import('../../shared/tutor/next.ts')).nextMaze(child, entries, today());
}

/** Whether the game in hand is the maze that is wanted, or one that was begun for the same task. */
export function serves(hand: GameInHand, wanted: Wanted, puzzle: Puzzle): boolean {
  return isSameMaze(hand, puzzle) || Boolean(wanted.task && wanted.task === hand.task && isTouched(hand));
}

/** The day whose maze this is, of any strength. A daily that a friend shares comes as a plain code. */
async function dayOfMaze({ code, topic }: Puzzle): Promise<number | undefined> {
  for (const order of recentDays().flatMap((day) => [dailyOrder(day, 'gentle'), dailyOrder(day, 'tough')])) {
    const made = 'name' in order && order.name === topic && (await puzzleOf(order));
    if (made && 'code' in made && made.code === code) return order.daily;
  }
  return dayWithCode(code);
}

/** Ends whatever game the child has in hand, and begins this one. */
export async function begin(store: Store, child: string, wanted: Wanted, puzzle: Puzzle): Promise<Round> {
  const daily = wanted.daily ?? ('code' in wanted ? await dayOfMaze(puzzle) : undefined);
  // The hand shows the first steps of a first task or twist, and only the entries tell whether this is one.
  if (wanted.task || puzzle.twist) await store.load(child).catch(() => undefined);
  const hand = store.inHand(child);
  if (hand) (await Round.resume(store, hand))?.end();
  return Round.begin(store, child, { ...wanted, daily }, puzzle);
}
