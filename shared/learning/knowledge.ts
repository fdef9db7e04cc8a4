/** What a child knows of each fact, from the steps of their games. docs/tutor.md has the rules and their measures. */
import type { Tally } from '../backups/player-progress.ts';
import { isFact } from './facts.ts';
import type { GameEntry } from './journal.ts';

export type FactState = 'met' | 'shaky' | 'tricky' | 'secure';

export interface Known extends Tally {
  state: FactState;
  /** The share of recent tests that were slips. A test is a step with a rival. */
  weakness: number;
  /** For a mended fact, the day from which it is asked again. */
  due?: number;
}

/** By fact, such as "7x8". */
export type Knowledge = Record<string, Known>;

export type CountedGame = Pick<GameEntry, 'at' | 'day' | 'facts'>;

/** What is left of a fact's earlier games each time that it is tested again. */
const FADE = 0.85;
/** More than one slip, however faded. */
const TRICKY_SLIPS = 1.1;
const TRICKY_SHARE = 0.25;
/** Tests in a row without a slip. A fact with a history of slips needs more, or luck would get there in the end. */
const Run = { Mends: 4, MendsTricky: 7, Secures: 6, MostForSlips: 5 };
const DAYS_TO_REVIEWS = [3, 7, 21];

interface Trace extends Known {
  slips: number;
  tests: number;
  run: number;
  /** The part of the run that was in games without guessing. */
  proofs: number;
  reviews: number;
}

function stateOf(trace: Trace, wrong: number, runBefore: number): FactState {
  const { state, run, proofs, slips, weakness } = trace;
  // One slip in a secure fact is a slip of the finger.
  if (state === 'secure' && (!wrong || (wrong === 1 && runBefore >= Run.Mends))) return state;
  if (runBefore && proofs >= Run.Secures + Math.min(Run.MostForSlips, trace.wrong)) return 'secure';
  const hasSlips = wrong ? slips > TRICKY_SLIPS : state === 'tricky' && run < Run.MendsTricky;
  if (hasSlips && weakness >= TRICKY_SHARE) return 'tricky';
  return trace.wrong && run < Run.Mends ? 'shaky' : 'met';
}

function addGame(trace: Trace, counts: number[], day: number, wasGuessing: boolean): void {
  const [right, wrong, rivalled = 0] = counts;
  trace.right += right;
  trace.wrong += wrong;
  // After a slip, the answer is what is left, so that step is the same test.
  const tests = Math.max(rivalled, wrong);
  if (!tests) return;
  const { run, state, due } = trace;
  trace.slips = trace.slips * FADE + wrong;
  trace.tests = trace.tests * FADE + tests;
  trace.weakness = trace.slips / trace.tests;
  trace.run = wrong ? 0 : run + tests;
  trace.proofs = wrong ? 0 : trace.proofs + (wasGuessing ? 0 : tests);
  trace.state = stateOf(trace, wrong, run);
  if (isWeak(trace.state)) [trace.due, trace.reviews] = [undefined, 0];
  else if (isWeak(state) || (due !== undefined && day >= due)) {
    const days = DAYS_TO_REVIEWS[trace.reviews++] as number | undefined;
    trace.due = days && day + days;
  }
}

function isWeak(state: FactState): boolean {
  return state === 'shaky' || state === 'tricky';
}

/** Takes one child's games, in any order. */
export function knownFacts(games: CountedGame[]): Knowledge {
  const traces: Record<string, Trace> = {};
  for (const { facts, day } of [...games].sort((a, b) => a.at - b.at)) {
    const met = Object.keys(facts).filter(isFact);
    const total = (place: number): number => met.reduce((sum, fact) => sum + (facts[fact][place] ?? 0), 0);
    const wasGuessing = total(1) * 4 > total(2);
    for (const fact of met) {
      // prettier-ignore
      traces[fact] ??= { right: 0, wrong: 0, state: 'met', weakness: 0, slips: 0, tests: 0, run: 0, proofs: 0, reviews: 0 };
      addGame(traces[fact], facts[fact], day, wasGuessing);
    }
  }
  return traces;
}

/** The weakest first. */
export function factsThatAre(known: Knowledge, state: FactState): string[] {
  return Object.keys(known)
    .filter((fact) => known[fact].state === state)
    .sort((a, b) => known[b].weakness - known[a].weakness || known[b].wrong - known[a].wrong);
}

export function trickyFacts(known: Knowledge): string[] {
  return factsThatAre(known, 'tricky');
}

/** All that is worth asking again today, the most pressing first. */
export function factsToAsk(known: Knowledge, today: number): string[] {
  const due = Object.keys(known).filter((fact) => (known[fact].due ?? Infinity) <= today);
  return [...trickyFacts(known), ...factsThatAre(known, 'shaky'), ...due];
}
