/** Lists of facts, as a maze can be asked for them. */
import { type Fact, LAST_TABLE, factFrom, pairOf } from './facts.ts';
import type { Refusal } from './refusal.ts';

export const MOST_FACTS = 5;
export const MOST_TABLES = 3;

/**
 * The fewest tables that hold all these facts, or nothing if three are too few. Of equals it takes the smaller
 * tables. Codes of generator 3 depend on the choice, so it never changes.
 */
export function tablesFor(facts: Fact[]): number[] | undefined {
  const pairs = facts.map(pairOf);
  let choices: number[][] = [[]];
  for (let count = 1; count <= MOST_TABLES; count++) {
    choices = choices.flatMap((tables) => {
      const larger = [];
      for (let table = (tables.at(-1) ?? 1) + 1; table <= LAST_TABLE; table++)
        larger.push([...tables, table]);
      return larger;
    });
    const found = choices.find((tables) => pairs.every((pair) => pair.some((side) => tables.includes(side))));
    if (found) return found;
  }
  return undefined;
}

/** As many of the first facts as one maze can hold. 1x1 is in no table, and is passed over. */
export function coverableFacts(facts: Fact[]): Fact[] {
  const first = [...new Set(facts)].filter((fact) => fact !== '1x1').slice(0, MOST_FACTS);
  while (!tablesFor(first)) first.pop();
  return first;
}

/** Reads "6x7, 7 × 7 8*7" or "56/7". The facts come back in order, and each once. */
export function readFacts(text: string): Fact[] | Refusal {
  const words = text
    .split(/\s+/)
    .join(' ')
    .replace(/ ?([x×*·/÷:]) ?/gi, (_, sign: string) => ('/÷:'.includes(sign) ? '/' : 'x'))
    .split(/[ ,;+_\p{Pd}]+/u)
    .filter(Boolean);
  const facts = new Set<Fact>();
  for (const word of words.length ? words : ['']) {
    const [, first, sign, second] = /^(\d+)([x/])(\d+)$/.exec(word) ?? [];
    const pair = [sign === '/' ? +first / +second : +first, +second];
    const isInTables = pair.every((side) => Number.isInteger(side) && side >= 1 && side <= LAST_TABLE);
    if (!isInTables || pair[0] * pair[1] === 1) return { why: 'notAFact', text: word };
    facts.add(factFrom(pair[0], pair[1]));
  }
  if (facts.size > MOST_FACTS) return { why: 'tooManyFacts', count: facts.size };
  const sorted = [...facts].sort((one, other) => placeOf(one) - placeOf(other));
  return tablesFor(sorted) ? sorted : { why: 'tooManyTables' };
}

/** 0 for 1x1, then 1x2, 2x2, 1x3 and so on, to 77 for 12x12. */
export function placeOf(fact: Fact): number {
  const [low, high] = pairOf(fact);
  return (high * (high - 1)) / 2 + low - 1;
}
