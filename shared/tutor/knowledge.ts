/** What a child knows of each fact, from the steps of their games. docs/play/tutor.md has the rules and their measures. */
import type { Tally } from '../saves/backups/player-progress.ts';
import { coverableFacts } from '../mazes/fact-lists.ts';
import { factFrom, pairOf } from '../mazes/facts.ts';
import { isFact } from '../journal/facts.ts';
import type { GameEntry } from '../journal/journal.ts';

export type FactState = 'met' | 'shaky' | 'tricky' | 'secure';

export interface Known extends Tally {
  state: FactState;
  /** Above 0, recent tests speak against it. A test is a step with a rival. */
  doubt: number;
  /** For a mended fact, the day from which it is asked again. */
  due?: number;
}

/** By fact, such as "7x8". */
export type Knowledge = Record<string, Known>;

export type CountedGame = Pick<GameEntry, 'at' | 'day' | 'facts'>;

/**
 * A slip adds to a fact's doubt, and a test without one takes 1 off. A guess between two numbers is right half
 * the time, so a slip says far more. The limits make recent games weigh most.
 */
const Doubt = { PerSlip: 4, Tricky: 4, Least: -1, Most: 8 };
/** Tests in a row without a slip. Each earlier slip asks for one more, or luck would get there in the end. */
const Proofs = { Fewest: 6, Most: 12 };
const HARD_FIRST = [7, 8, 6, 9, 12];
const DAYS_TO_REVIEWS = [3, 7, 21];

interface Trace extends Known {
  /** Tests since the last slip, in games without guessing. */
  proofs: number;
  reviews: number;
}

function stateOf({ state, doubt, proofs, wrong }: Trace, proofsBefore: number): FactState {
  if (doubt > 0) return wrong > 1 && doubt >= Doubt.Tricky ? 'tricky' : 'shaky';
  const isProved = proofsBefore > 0 && proofs >= Math.min(Proofs.Most, Proofs.Fewest + wrong);
  return isProved || state === 'secure' ? 'secure' : 'met';
}

function addGame(trace: Trace, counts: number[], day: number, wasGuessing: boolean): void {
  const [right, wrong, rivalled = 0] = counts;
  trace.right += right;
  trace.wrong += wrong;
  // After a slip, the answer is what is left, so that step proves nothing.
  const passed = Math.max(0, rivalled - wrong);
  if (!passed && !wrong) return;
  const { proofs, state, due } = trace;
  const least = state === 'secure' ? -Doubt.PerSlip : Doubt.Least;
  trace.doubt = Math.max(least, Math.min(Doubt.Most, trace.doubt + wrong * Doubt.PerSlip - passed));
  trace.proofs = wrong ? 0 : proofs + (wasGuessing ? 0 : passed);
  trace.state = stateOf(trace, proofs);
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
      traces[fact] ??= { right: 0, wrong: 0, state: 'met', doubt: 0, proofs: 0, reviews: 0 };
      addGame(traces[fact], facts[fact], day, wasGuessing);
    }
  }
  return traces;
}

/** The weakest first. */
export function factsThatAre(known: Knowledge, state: FactState): string[] {
  return Object.keys(known)
    .filter((fact) => known[fact].state === state)
    .sort((a, b) => known[b].doubt - known[a].doubt || known[b].wrong - known[a].wrong);
}

export function trickyFacts(known: Knowledge): string[] {
  return factsThatAre(known, 'tricky');
}

/**
 * The facts of one maze: the first of these, and to fill it the hard facts of their table that are not yet secure.
 * A lucky guess hides an unknown fact, and its neighbours give it away.
 */
export function factsForMaze(known: Knowledge, weak: string[]): string[] {
  const facts = coverableFacts(weak);
  const table = tableFor(known, weak);
  const others = HARD_FIRST.map((other) => factFrom(other, table)).filter(
    (fact) => known[fact] && known[fact].state !== 'secure',
  );
  return coverableFacts([...facts, ...others]);
}

/** Of the first fact's two tables, the one that holds more of the others, or else of all that were met. */
export function tableFor(known: Knowledge, weak: string[]): number {
  const held = (facts: string[], table: number): number =>
    facts.filter((fact) => pairOf(fact).includes(table)).length;
  const [low, high] = pairOf(weak[0]);
  const lead = (facts: string[]): number => held(facts, low) - held(facts, high);
  return low > 1 && (lead(weak) || lead(Object.keys(known))) >= 0 ? low : high;
}

/** All that is worth asking again today, the most pressing first. */
export function factsToAsk(known: Knowledge, today: number): string[] {
  const due = Object.keys(known).filter((fact) => (known[fact].due ?? Infinity) <= today);
  return [...trickyFacts(known), ...factsThatAre(known, 'shaky'), ...due];
}
