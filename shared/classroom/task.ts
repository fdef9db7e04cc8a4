/** A task, and how far a child is with it. The tablet, the hand-in and the report all ask here. */
import type { Child, Entry } from '../journal/journal.ts';
import { judgeGame } from '../tutor/judge-game.ts';

/** The work of a part that is the tables check, and no maze. */
export const CHECK = 'check';

/** One topic of a task. */
export interface Part {
  /** A game that is played for this part has it as its `task`. It names the class too, and is never used again. */
  id: string;
  /** A level or a topic as commands name it, or CHECK. */
  work: string;
  mazes: number;
  /** The ids of other parts whose games the teacher has said count for this one. */
  also?: string[];
}

export interface Task {
  /** In the order in which they are played. */
  parts: Part[];
  hasDoors?: boolean;
}

export interface TaskProgress {
  /** Mazes that count, without any beyond those that a part asks for. */
  done: number;
  total: number;
  isDone: boolean;
  /** What to play, until the task is done. */
  next?: { name: string; task: string; twist?: 'doors' };
}

/** What a tablet keeps of the task that the child's class link set. */
export function taskOf({ inClass }: Pick<Child, 'inClass'>): Task | undefined {
  if (!inClass) return undefined;
  const { task: id, work, mazes, later = [], hasDoors } = inClass;
  return { parts: [{ id, work, mazes }, ...later], hasDoors };
}

function isForPart({ id, also }: Part, played: object): boolean {
  return 'task' in played && (played.task === id || !!also?.includes(played.task as string));
}

/** Takes an entry, or a game in hand. */
export function isForTask({ parts }: Task, played: Entry | { task?: string }): boolean {
  return parts.some((part) => isForPart(part, played));
}

/** The entries are one child's. */
export function taskProgress({ parts, hasDoors }: Task, entries: Entry[]): TaskProgress {
  const progress: TaskProgress = { done: 0, total: 0, isDone: true };
  for (const part of parts) {
    const { length } = entries.filter(
      (entry) => entry.type === 'game' && isForPart(part, entry) && judgeGame(entry).counts,
    );
    progress.done += Math.min(length, part.mazes);
    progress.total += part.mazes;
    if (length >= part.mazes || progress.next) continue;
    progress.isDone = false;
    progress.next = { name: part.work, task: part.id };
    if (hasDoors && part.work !== CHECK) progress.next.twist = 'doors';
  }
  return progress;
}
