/** Adds up a game's steps. A released entry has only such counts, so from here on the two are alike. */
import { amountOf, isTimesOrDivide } from '../engine/rules.ts';
import { resultOf } from '../engine/slip.ts';
import { factOf, isFact } from '../mazes/facts.ts';
import type { Tally } from '../saves/backups/player-progress.ts';
import type { GameEntry } from './journal.ts';
import { type Step, stepsIn } from './steps.ts';

export interface Count extends Tally {
  /** The right steps that show that the child knows it: the first try, unaided, with a rival or typed. */
  passed: number;
}

/** `right` and `wrong` are the child's own steps, with every slip. */
export interface Counts extends Tally {
  /** Right steps whose answer was on show. They are in no other count. */
  shown: number;
  /** Slips that fit no sum, that try yet another sum from the same number, or that repeat the last. */
  wild: number;
  /** The plus and minus steps: those that were right at the first try, and those that came after a slip. */
  plus: Tally;
  /** By sum, such as "+4"; by fact, such as "7x8"; and by sum, for the steps that crossed a ten. */
  sums: Map<string, Count>;
  facts: Map<string, Count>;
  crossings: Map<string, Count>;
  /** The first answer to each fact that was asked for in a box. */
  typed: [fact: string, step: Step][];
}

/** A report reads each game several times, and an entry never changes. */
const counted = new WeakMap<GameEntry, Counts>();

function add(counts: Map<string, Count>, key: string, right: number, wrong: number, passed = 0): void {
  const count = counts.get(key);
  if (!count) return void counts.set(key, { right, wrong, passed });
  count.right += right;
  count.wrong += wrong;
  count.passed += passed;
}

function crossesTen({ from, sum }: Step): boolean {
  return !isTimesOrDivide(sum) && (Math.min(from, resultOf(from, sum)) % 10) + (amountOf(sum) % 10) > 10;
}

/** A slip is explained, and leaves fewer numbers to choose from, so the next try from there says little. */
function addStep(counts: Counts, step: Step, before: Step | undefined): void {
  const { from, sum, isRight, isTyped, isPointed } = step;
  const isRetry = before?.from === from && !before.isRight && (!isTyped || before.sum === sum);
  const isAnotherSlip = isRetry && !isRight;
  if (!sum || (isAnotherSlip && (sum !== before.sum || step.answer === before.answer))) counts.wild++;
  if (!sum || isAnotherSlip) return;
  if (isRight && !isTimesOrDivide(sum)) counts.plus[isRetry ? 'wrong' : 'right']++;
  const fact = factOf(from, sum) ?? '';
  // Whoever runs out of time may only be slow.
  const [right, wrong] = [Number(isRight), Number(!isRight && step.answer !== undefined)];
  add(counts.sums, sum, right, wrong);
  if (crossesTen(step)) add(counts.crossings, sum, right, wrong);
  if (!isFact(fact)) return;
  const isTest = !isRetry && !isPointed && (isTyped || step.hasRival);
  add(counts.facts, fact, right, isPointed ? 0 : wrong, isTest ? right : 0);
  if (isTyped && !isRetry) counts.typed.push([fact, step]);
}

function addSteps(counts: Counts, game: GameEntry): void {
  stepsIn(game).forEach((step, place, steps) => {
    if (step.isShown) return void (counts.shown += Number(step.isRight));
    counts[step.isRight ? 'right' : 'wrong']++;
    addStep(counts, step, steps[place - 1]);
  });
}

function addTallies(counts: Counts, game: GameEntry): void {
  const { sums = {}, facts = {}, rules, slips } = game;
  for (const [sum, [right, wrong]] of Object.entries(sums)) add(counts.sums, sum, right, wrong);
  for (const [key, [right, wrong, rivalled = 0]] of Object.entries(facts)) {
    if (isFact(key)) add(counts.facts, key, right, wrong, Math.max(0, rivalled - wrong));
    else if (/^[+-]\d+c$/.test(key)) add(counts.crossings, key.slice(0, -1), right, wrong);
  }
  // A released hand-in kept nothing but its facts.
  for (const [right, wrong] of Object.values(rules ? sums : facts)) {
    counts.right += right;
    counts.wrong += wrong;
  }
  if (game.steps !== undefined) return;
  // That release dropped the tallies of a game that looked like play, so its other figures stand in.
  counts.right ||= rules ? Math.max(0, game.isFinished ? game.length - 1 : game.moves - slips) : 0;
  counts.wrong = Math.max(counts.wrong, slips);
}

export function countsOf(game: GameEntry): Counts {
  let counts = counted.get(game);
  if (counts) return counts;
  const [sums, facts, crossings] = [0, 1, 2].map(() => new Map<string, Count>());
  counts = {
    right: 0,
    wrong: 0,
    shown: 0,
    wild: 0,
    plus: { right: 0, wrong: 0 },
    sums,
    facts,
    crossings,
    typed: [],
  };
  addTallies(counts, game);
  addSteps(counts, game);
  counted.set(game, counts);
  return counts;
}
