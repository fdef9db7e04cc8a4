/** The judge's rule for a fact of the times tables: whether the child knows it, and how fast. */
import { type Count, countsOf } from '../journal/counts.ts';
import type { GameEntry } from '../journal/journal.ts';
import type { Step } from '../journal/steps.ts';
import type { Tally } from '../saves/backups/player-progress.ts';
import { judgeGame } from './judge-game.ts';

export type State = 'met' | 'shaky' | 'tricky' | 'secure';

/** What a child knows of a fact, such as "7x8", or of a sum, such as "+7". */
export interface Known extends Tally {
  state: State;
  /** Above 0, recent steps speak against it. */
  doubt: number;
  /** For a mended fact, the day from which it is asked again. */
  due?: number;
  /** These three are known only of a fact that was typed. `isLate` is of the last answer whose time was fair. */
  speed?: 'quick' | 'slow';
  seconds?: number;
  isLate?: boolean;
  /** For a sum, the level or topic in which it was last missed. */
  topic?: string;
}

export type Knowledge = Record<string, Known>;

export interface Trace extends Known {
  /** Tests since the last slip, in games where luck played little part. */
  proofs: number;
  reviews: number;
  /** The latest typed answers. */
  typed: Step[];
}

/**
 * A slip adds to a fact's doubt, and a test without one takes 1 off. A guess between two numbers is right half
 * the time, so a slip says far more. The limits make recent games weigh most.
 */
const Doubt = { PerSlip: 4, Tricky: 4, Least: -1, Most: 8 };
/** Tests in a row without a slip. Each earlier slip asks for one more, or luck would get there in the end. */
const Proofs = { Fewest: 6, Most: 12 };
/** A child who misses more than this share of a game's tests has passed many of the others by luck. */
const LUCKY_SHARE = 0.25;
const DAYS_TO_REVIEWS = [3, 7, 21];
const QUICK_TENTHS = 60;
const LATEST_TYPED = 5;

const isWeak = (state: State): boolean => state === 'shaky' || state === 'tricky';

function stateOf({ state, doubt, proofs, wrong }: Trace, proofsBefore: number): State {
  if (doubt > 0) return wrong > 1 && doubt >= Doubt.Tricky ? 'tricky' : 'shaky';
  const isProved = proofsBefore > 0 && proofs >= Math.min(Proofs.Most, Proofs.Fewest + wrong);
  return isProved || state === 'secure' ? 'secure' : 'met';
}

function weigh(trace: Trace, { right, wrong, passed }: Count, day: number, wasLucky: boolean): void {
  trace.right += right;
  trace.wrong += wrong;
  if (!passed && !wrong) return;
  const { proofs, state, due } = trace;
  const least = state === 'secure' ? -Doubt.PerSlip : Doubt.Least;
  trace.doubt = Math.max(least, Math.min(Doubt.Most, trace.doubt + wrong * Doubt.PerSlip - passed));
  trace.proofs = wrong ? 0 : proofs + (wasLucky ? 0 : passed);
  trace.state = stateOf(trace, proofs);
  if (isWeak(trace.state)) [trace.due, trace.reviews] = [undefined, 0];
  else if (isWeak(state) || (due !== undefined && day >= due)) {
    const days = DAYS_TO_REVIEWS[trace.reviews++] as number | undefined;
    trace.due = days && day + days;
  }
}

/** Two right answers in a row decide. With one in time and one not, a slow fact stays slow, and any other is neither. */
function time(trace: Trace, step: Step): void {
  const before = trace.typed.at(-1);
  const isInTime = ({ tenths }: Step): boolean => tenths <= QUICK_TENTHS;
  const isLate = !isInTime(step) || step.answer === undefined;
  trace.typed = [...trace.typed, step].slice(-LATEST_TYPED);
  if (!step.isRight || !before?.isRight) trace.speed = undefined;
  else if (isInTime(step) && isInTime(before)) trace.speed = 'quick';
  else if ([step, before].every((one) => one.isTimed && !isInTime(one))) trace.speed = 'slow';
  else if (trace.speed === 'quick' && step.isTimed) trace.speed = undefined;
  trace.isLate = step.isTimed && isLate;
  // No answer in time may be slowness, so it raises a doubt, but never makes a fact tricky.
  if (step.answer === undefined && trace.doubt <= 0) [trace.doubt, trace.state] = [1, 'shaky'];
}

/** Takes one child's games, oldest first. A game of guesses says nothing of any fact. */
export function learnFacts(traces: Record<string, Trace>, game: GameEntry): void {
  if (judgeGame(game).isGuessing) return;
  const { facts, typed, wild } = countsOf(game);
  let [missed, passed] = [wild, 0];
  for (const count of facts.values()) [missed, passed] = [missed + count.wrong, passed + count.passed];
  for (const [fact, count] of facts) {
    traces[fact] ??= { right: 0, wrong: 0, state: 'met', doubt: 0, proofs: 0, reviews: 0, typed: [] };
    weigh(traces[fact], count, game.day, missed > LUCKY_SHARE * (missed + passed));
  }
  for (const [fact, step] of typed) time(traces[fact], step);
}

/** The median of the latest answers: of those whose time was fair, if any was. */
function secondsOf(typed: Step[]): number | undefined {
  const given = typed.filter(({ answer }) => answer !== undefined);
  const fair = given.filter(({ isTimed }) => isTimed);
  const tenths = (fair.length ? fair : given).map((step) => step.tenths).sort((a, b) => a - b);
  const middle = (tenths.length - 1) / 2;
  return tenths.length
    ? Math.round((tenths[Math.floor(middle)] + tenths[Math.ceil(middle)]) / 2) / 10
    : undefined;
}

export function knownOf({ right, wrong, state, doubt, due, speed, isLate, typed }: Trace): Known {
  return { right, wrong, state, doubt, due, speed, isLate, seconds: secondsOf(typed) };
}

/** The facts or sums in this state, the weakest first. */
export function thoseThatAre(known: Knowledge, state: State): string[] {
  return Object.keys(known)
    .filter((key) => known[key].state === state)
    .sort((a, b) => known[b].doubt - known[a].doubt || known[b].wrong - known[a].wrong);
}
