/** A practice check of the times tables is an entry like any game's, in which every step was typed. */
import { Spoiled } from '../engine/game.ts';
import type { GameEntry } from './journal.ts';
import { KindName } from './kind.ts';
import { type Step, stepsText } from './steps.ts';

export const CHECK_QUESTIONS = 25;

export interface CheckAnswer {
  pair: [number, number];
  /** Nothing if none was given in time. */
  answer?: number;
  ms: number;
  /** False with a gamepad, or with the timer off. */
  isTimed: boolean;
}

export function checkEntry(
  whose: Pick<GameEntry, 'id' | 'child' | 'task' | 'at' | 'day'>,
  answers: CheckAnswer[],
): GameEntry {
  const steps = answers.map(({ pair: [from, table], answer, ms, isTimed }): Step => {
    const isRight = answer === from * table;
    return { from, sum: `x${table}`, answer, isRight, tenths: ms / 100, isTyped: true, isTimed };
  });
  return {
    type: 'game',
    ...whose,
    kind: { name: KindName.Check },
    code: '',
    isFinished: steps.length >= CHECK_QUESTIONS,
    rules: '',
    length: CHECK_QUESTIONS,
    moves: steps.length,
    tenths: Math.round(steps.reduce((sum, { tenths }) => sum + tenths, 0)),
    slips: steps.filter(({ isRight }) => !isRight).length,
    spoiled: Spoiled.No,
    steps: stepsText(steps),
  };
}
