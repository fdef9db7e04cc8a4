/** What a child should practise, from the judge's verdict. The page and paper both take their tricky maze from here. */
import { Amount, amountOf } from '../engine/rules.ts';
import type { Size } from '../mazes/size.ts';
import { coverableFacts } from '../mazes/fact-lists.ts';
import { type Fact, factFrom, pairOf } from '../mazes/facts.ts';
import { stageOf } from '../topics/stages.ts';
import { type Knowledge, thoseThatAre } from './facts.ts';
import type { Verdict } from './judge.ts';

/** For a child who has never walked a longer route than such a board has. */
const SMALL = { size: { width: 7, height: 9 }, length: 22, facts: 4 };
const HARD_FIRST = [7, 8, 6, 9, 12];

export type TrickyOrder = ({ facts: Fact[] } | { tricky: string[] } | { name: string }) & { size?: Size };

/** Of the first fact's two tables, the one that holds more of the others, or else of all that were met. */
export function tableFor(known: Knowledge, weak: Fact[]): number {
  const held = (facts: Fact[], table: number): number =>
    facts.filter((fact) => pairOf(fact).includes(table)).length;
  const [low, high] = pairOf(weak[0]);
  const lead = (facts: Fact[]): number => held(facts, low) - held(facts, high);
  return low > 1 && (lead(weak) || lead(Object.keys(known))) >= 0 ? low : high;
}

/** Mended facts whose day has come. */
export function dueFacts({ facts }: Verdict, today: number): Fact[] {
  return Object.keys(facts).filter((fact) => (facts[fact].due ?? Infinity) <= today);
}

/** Those that are slow, and those that one more late answer would make so. */
export function lateFacts({ facts, slowFacts }: Verdict): Fact[] {
  return [
    ...new Set([
      ...Object.keys(facts).filter((fact) => facts[fact].isLate && !facts[fact].speed),
      ...slowFacts,
    ]),
  ];
}

/**
 * A maze of the first of these facts, filled with the hard facts of their table that are not yet secure.
 * A lucky guess hides an unknown fact, and its neighbours give it away.
 */
export function factsOrder(
  { facts: known, longestRoute }: Verdict,
  weak: Fact[],
): { facts: Fact[]; size?: Size } {
  const others = HARD_FIRST.map((other) => factFrom(other, tableFor(known, weak))).filter(
    (fact) => known[fact] && known[fact].state !== 'secure',
  );
  const facts = coverableFacts([...coverableFacts(weak), ...others]);
  return longestRoute > SMALL.length ? { facts } : { facts: facts.slice(0, SMALL.facts), size: SMALL.size };
}

/** A maze of tricky sums comes only at 9x12, and only for sums up to 12. Any other sum is asked in its own topic. */
function sumsOrder({ tricky, factors, longestRoute }: Verdict): TrickyOrder {
  const isSmall = (sum: string): boolean => amountOf(sum) <= Amount.Largest;
  const { topic } = factors[tricky[0]];
  if (topic && (longestRoute <= SMALL.length || !isSmall(tricky[0])))
    return { name: topic, size: stageOf(topic)?.sizes[0] };
  return { tricky: tricky.filter(isSmall).slice(0, 2) };
}

/** Tricky facts come first, then tricky sums, and then facts that are shaky, due or slow. */
export function trickyOrder(verdict: Verdict, today = -Infinity): TrickyOrder | undefined {
  const { facts, trickyFacts, tricky, slowFacts } = verdict;
  if (tricky.length && !trickyFacts.length) return sumsOrder(verdict);
  const weak = [...trickyFacts, ...thoseThatAre(facts, 'shaky'), ...dueFacts(verdict, today), ...slowFacts];
  return weak.length ? factsOrder(verdict, weak) : undefined;
}
