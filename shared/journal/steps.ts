/** The steps of an ended game, and the short text that a journal keeps them in. */
import { resultOf } from '../engine/slip.ts';

/** A move onto a new number, a slip, or a typed answer. Walking over old ground asks no sum, so it is none. */
export interface Step {
  /** The number that the child stood on, or the first of a question. */
  from: number;
  /** The sum that was meant, such as "x7", or "" for a slip that fits none. */
  sum: string;
  /** Nothing if a question's time ran out. */
  answer?: number;
  isRight: boolean;
  /** How long it took. A tap is mostly searching, so its time is kept to the second. */
  tenths: number;
  /** Whether a refused neighbour could be taken for the answer. */
  hasRival?: boolean;
  /** Whether a hint or the solution showed the answer. */
  isShown?: boolean;
  /** Whether the lesson's hand pointed at the answer. */
  isPointed?: boolean;
  isTyped?: boolean;
  /** Whether a typed answer's time is fair. It is not with a gamepad, or for a child whose timer is off. */
  isTimed?: boolean;
}

/** The first eight letters are taps, by these bits. The last two are typed answers, timed and not. */
const WAYS = 'abcdefghij';
const Way = { Rival: 1, Shown: 2, Pointed: 4, Timed: 8, Untimed: 9 };

/** "8x7b4=54" is a slip from 8 onto 54, after 4 s. The number is left out where the step before gives it. */
const STEP = /^(\d{0,4})((?:[-+x/]\d{1,4})?)([a-j])(\d{1,9})(?:=(\d{0,9}))?$/;

const numberAfter = (step?: Step): number | undefined => (step?.isRight ? step.answer : step?.from);

function wayOf({ hasRival, isShown, isPointed, isTyped, isTimed }: Step): number {
  if (isTyped) return isTimed ? Way.Timed : Way.Untimed;
  return (hasRival ? Way.Rival : 0) + (isShown ? Way.Shown : 0) + (isPointed ? Way.Pointed : 0);
}

export function stepsText(steps: Step[]): string {
  const words = steps.map((step, place) => {
    const from = step.from === numberAfter(steps[place - 1]) ? '' : step.from;
    const time = Math.round(step.isTyped ? step.tenths : step.tenths / 10);
    return `${from}${step.sum}${WAYS[wayOf(step)]}${time}${step.isRight ? '' : `=${step.answer ?? ''}`}`;
  });
  return words.join(' ');
}

export function isStepsText(text: string): boolean {
  return (
    !text || (/^\d/.test(text) && text.split(' ').every((word) => STEP.test(word) && /[-+x/=]/.test(word)))
  );
}

/** A released entry has none. */
export function stepsIn({ steps: text }: { steps?: string }): Step[] {
  const steps: Step[] = [];
  for (const word of text ? text.split(' ') : []) {
    const [, number, sum, letter, time, wrong] = STEP.exec(word)!;
    const from = number ? Number(number) : numberAfter(steps.at(-1))!;
    const way = WAYS.indexOf(letter);
    const isTyped = way >= Way.Timed;
    const has = (bit: number): boolean => !isTyped && (way & bit) > 0;
    const isRight = wrong === undefined;
    steps.push({
      from,
      sum,
      answer: isRight ? resultOf(from, sum) : wrong ? Number(wrong) : undefined,
      isRight,
      tenths: Number(time) * (isTyped ? 1 : 10),
      hasRival: has(Way.Rival),
      isShown: has(Way.Shown),
      isPointed: has(Way.Pointed),
      isTyped,
      isTimed: way === Way.Timed,
    });
  }
  return steps;
}
