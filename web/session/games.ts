/** How a child's games begin, carry on and give way to one another. Nothing here knows of screens. */
import { taskOf, taskProgress } from '../../shared/classroom/task.ts';
import { Spoiled } from '../../shared/engine/game.ts';
import type { Child, Entry, GameInHand } from '../../shared/journal/journal.ts';
import { isTouched } from '../../shared/journal/merge.ts';
import { nextOnPath } from '../../shared/tutor/path.ts';
import { dayWithCode } from '../daily.ts';
import { Round } from '../maze/round.ts';
import { type Puzzle, puzzleOf } from '../puzzles.ts';
import { type Wanted, onPath } from '../session.ts';
import { type Store, newId } from '../storage/store.ts';

/** The class's task comes before the path. */
export function nextFor(child: Child, entries: Entry[]): Wanted {
  const task = taskOf(child);
  return (task && taskProgress(task, entries).next) ?? onPath(nextOnPath(child, entries));
}

/** Whether the game in hand is the maze that is wanted, or one that was begun for the same task. */
export function serves(hand: GameInHand, wanted: Wanted, puzzle: Puzzle): boolean {
  if (wanted.task && wanted.task === hand.task && isTouched(hand)) return true;
  return hand.code ? hand.code === puzzle.code : hand.title === puzzle.title;
}

/** A game whose maze can no longer be made is dropped. */
export async function roundOf(store: Store, hand: GameInHand): Promise<Round | undefined> {
  const { code, maze: text, title: name } = hand;
  // A log keeps no copy of the article's maze.
  const puzzle = await puzzleOf(code ? { code } : text ? { text } : { name });
  if (!('key' in puzzle)) return new Round(store, { ...hand, maze: puzzle.text }, puzzle.maze);
  store.endGame(hand);
  return undefined;
}

function saved(round: Round): Round {
  round.save();
  return round;
}

export function newRound(store: Store, child: string, wanted: Wanted, puzzle: Puzzle): Round {
  const { maze, text, ...names } = puzzle;
  const { stage, task, daily = dayWithCode(puzzle.code) } = wanted;
  const hand = { ...names, stage, task, daily, id: newId(), child, at: Date.now(), maze: text };
  return saved(new Round(store, { ...hand, moves: '', ms: 0 }, maze));
}

export function sameAgain(store: Store, round: Round): Round {
  if (!round.entry) round.end();
  const { from: _from, restored: _restored, ...played } = round.hand;
  const hand = { ...played, id: newId(), at: Date.now(), spoiled: Spoiled.SeenBefore };
  return saved(new Round(store, { ...hand, moves: '', ms: 0 }, round.maze));
}
