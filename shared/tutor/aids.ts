/** The help that a maze comes with: the hand, dots, no clock, and dead ends that show. */
import type { Aids, Entry, Played } from '../journal/journal.ts';
import { STAGES, type Stage } from '../topics/stages.ts';

export const FIRST_OF_MANY_RULES = 'within-10';
/** Up to this year a dead end shows at once, and the page leaves out codes and tenths. */
export const LAST_EARLY_YEAR = 2;

/** The hand shows every step of the first lesson, and then fewer. Any other new thing gets it for a few steps. */
const LESSON_HAND_STEPS = [99, 2, 1];
const FEW_STEPS = 2;

export function aidsOf(stage: Stage | undefined): Aids {
  return {
    isLesson: stage === STAGES[0],
    hasDots: stage === STAGES[0] || stage === STAGES[1],
    hasNoClock: stage?.year === 1,
    showsDeadEnds: stage && stage.year <= LAST_EARLY_YEAR,
  };
}

/** Takes how many mazes the child has finished, and how many of this stage's they have won. */
export function handStepsOf(stage: Stage, finished: number, wins: number): number {
  if (stage === STAGES[0]) return LESSON_HAND_STEPS[finished] ?? 0;
  return !finished || (stage.topic === FIRST_OF_MANY_RULES && !wins) ? FEW_STEPS : 0;
}

/** The hand for a child whose very first maze is a class's task, and for a twist that they have never finished. */
export function firstAids({ task, twist }: Pick<Played, 'task' | 'twist'>, entries: Entry[] = []): Aids {
  const finished = entries.flatMap((entry) => (entry.type === 'game' && entry.isFinished ? entry : []));
  return {
    handSteps: task && !finished.length ? FEW_STEPS : 0,
    showsTwist: twist && finished.every((game) => game.twist !== twist),
  };
}
