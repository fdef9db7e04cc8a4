/** What a topic means for a maze: its rules, its numbers, and the moves between them. */
import { type Rules, amountOf, factorBetween, isTimesOrDivide } from '../../engine/rules.ts';
import { resultOf } from '../../engine/slip.ts';
import { placeOf } from '../fact-lists.ts';
import { type Fact, LAST_TABLE, factFrom, factOf } from '../facts.ts';
import type { Dice } from './dice.ts';
import { type PlusRules, type Topic, drawTables } from './topics.ts';

export interface Move {
  to: number;
  factor: string;
  /** A fact's place among all facts, or 0 for plus and minus. */
  fact: number;
}

export interface Lesson {
  rules: Rules;
  /** Those that the route and its branches use. */
  numbers: number[];
  largest: number;
  /** By the number that they leave. Times and divide stay within the tables. */
  moves: Move[][];
  /** The most steps into a dead end. */
  deepest: number;
  /** How far out a likely wrong answer to a plus or a minus is. */
  slips: number[];
  /** How often to put each fact on the route, by its place. Empty for plus and minus. */
  wanted: number[];
}

const DEEPEST = 5;
const HARD_ENTRIES = [6, 7, 8, 9, 12];
/** A shorter route would have room for nothing but the hard entries. */
const MOVES_FOR_HARD_ENTRIES = 21;

function rulesOf(signs: string, amounts: number[]): string[] {
  return Array.from(signs).flatMap((sign) => amounts.map((amount) => sign + amount));
}

function multiples(unit: number, largest: number): number[] {
  return Array.from({ length: largest / unit }, (_, place) => (place + 1) * unit);
}

/** Where plus would do too, as from 1 to 2, a move counts as a fact only if that very fact is asked for. */
function movesOf(factors: string[], numbers: number[], asked: Fact[] = []): Move[][] {
  const moves: Move[][] = [];
  for (const from of numbers) {
    const byAnswer = new Map<number, Move>();
    for (const factor of factors) {
      const to = resultOf(from, factor);
      const fact = factOf(from, factor);
      const isTaken = fact ? !byAnswer.has(to) || asked.includes(fact) : !isTimesOrDivide(factor);
      if (isTaken && to >= 1 && to <= numbers.at(-1)!)
        byAnswer.set(to, { to, factor, fact: fact ? placeOf(fact) : 0 });
    }
    moves[from] = [...byAnswer.values()];
  }
  return moves;
}

function plusLesson(rules: PlusRules, dice: Dice): Lesson {
  const { amounts, signs = '+-', unit = 1, largest, deepest = DEEPEST, slips } = rules;
  const factors = rulesOf(signs, amounts[dice.below(amounts.length)]);
  const numbers = multiples(unit, largest);
  return {
    rules: factors.join(' '),
    numbers,
    largest,
    moves: movesOf(factors, numbers),
    deepest,
    slips,
    wanted: [],
  };
}

/** Left to itself, a route would keep to the facts that link best. So a few are drawn, and each gets its turn. */
function factsToMeet(tables: number[], length: number, dice: Dice): Fact[] {
  if (tables.length === 1 && length >= MOVES_FOR_HARD_ENTRIES)
    return HARD_ENTRIES.map((entry) => factFrom(entry, tables[0]));
  const entryFrom = (lowest: number): number => lowest + dice.below(LAST_TABLE + 1 - lowest);
  return tables.flatMap((table) => [factFrom(table, entryFrom(2)), factFrom(table, entryFrom(6))]);
}

function tableLesson(topic: Topic, length: number, dice: Dice): Lesson {
  const { facts } = topic;
  const tables = drawTables(topic, dice);
  const largest = LAST_TABLE * tables.at(-1)!;
  // Without +1 and -1, a route in the tables from 8 up could only go to a small number and straight back.
  // With +2, a step from 2 to 4 would be no test of 2x2.
  const addends = tables.length > 1 || facts.includes('2x2') ? [1] : [1, tables[0]];
  const factors = [...rulesOf('+-', addends), ...rulesOf('x/', tables)];
  const numbers = multiples(1, largest);
  const wanted: number[] = [];
  for (const fact of facts.length ? facts : factsToMeet(tables, length, dice))
    wanted[placeOf(fact)] = facts.length ? 2 : 1;
  const moves = movesOf(factors, numbers, facts);
  return { rules: factors.join(' '), numbers, largest, moves, deepest: DEEPEST, slips: [1, 2], wanted };
}

/** `length` is the number of moves on the route. */
export function lessonOf(topic: Topic, length: number, dice: Dice): Lesson {
  return topic.rules ? plusLesson(topic.rules, dice) : tableLesson(topic, length, dice);
}

export function isLegal({ rules }: Lesson, from: number, to: number): boolean {
  return factorBetween(rules, from, to) !== '';
}

/** What a child might get for this move and be refused, in groups: the most telling first. */
export function wrongAnswers(lesson: Lesson, from: number, { to, factor }: Move): number[][] {
  const around = (distances: number[]): number[] => distances.flatMap((by) => [to - by, to + by]);
  const table = amountOf(factor);
  let groups = [[...around(lesson.slips), 2 * from - to]];
  if (factor[0] === 'x') groups = [around([table]), around(multiples(1, table - 1))];
  if (factor[0] === '/') groups = [around([1]), around([2])];
  return groups.map((group) => group.filter((answer) => answer !== from && !isLegal(lesson, from, answer)));
}
