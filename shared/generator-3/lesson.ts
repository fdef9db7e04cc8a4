/** What a topic means for a maze: its rules, its numbers, and the moves between them. */
import { type Rules, amountOf, factorBetween, isTimesOrDivide } from '../engine/rules.ts';
import { resultOf } from '../engine/slip.ts';
import { type Fact, LAST_TABLE, factFrom, factOf } from '../mazes/facts.ts';
import type { Dice } from './dice.ts';
import type { Topic } from './topics.ts';

export interface Move {
  to: number;
  factor: string;
  fact?: Fact;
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
  /** The facts to put on the route, and how often. */
  wanted: Map<Fact, number>;
}

interface PlusLesson {
  /** One set is drawn for each maze. */
  amounts: number[][];
  signs?: string;
  /** The route's numbers are multiples of this. */
  unit?: number;
  largest: number;
  deepest?: number;
  slips: number[];
}

// prettier-ignore
const PLUS_LESSONS: Record<string, PlusLesson> = {
  'add-1':     { amounts: [[1]], signs: '+', largest: 10, deepest: 0, slips: [1, 2] },
  'take-1':    { amounts: [[1]], signs: '-', largest: 10, deepest: 0, slips: [1, 2] },
  'within-10': { amounts: [[1, 2]], largest: 10, deepest: 2, slips: [1, 2] },
  'within-20': { amounts: [[1, 3], [2, 3], [2, 5], [3, 4], [3, 5]], largest: 20, deepest: 3, slips: [1, 2] },
  'count-25':  { amounts: [[25]], unit: 25, largest: 400, slips: [5, 10, 25] },
  'count-50':  { amounts: [[50]], unit: 50, largest: 750, slips: [10, 50] },
  'count-100': { amounts: [[100]], unit: 100, largest: 1000, slips: [10, 90, 100] },
  'add-tens':  { amounts: [[10, 30], [20, 30], [20, 50], [30, 40], [30, 50]], unit: 10, largest: 200, slips: [10, 20] },
  hundreds:    { amounts: [[1, 10, 100]], largest: 999, slips: [1, 10, 100] },
};

const HARD_ENTRIES = [6, 7, 8, 9, 12];

function rulesOf(signs: string, amounts: number[]): string[] {
  return Array.from(signs).flatMap((sign) => amounts.map((amount) => sign + amount));
}

function multiples(unit: number, largest: number): number[] {
  return Array.from({ length: largest / unit }, (_, place) => (place + 1) * unit);
}

function movesOf(factors: string[], numbers: number[], largest: number): Move[][] {
  const moves: Move[][] = [];
  for (const from of numbers) {
    moves[from] = [];
    for (const factor of factors) {
      const to = resultOf(from, factor);
      const fact = factOf(from, factor);
      if (to >= 1 && to <= largest && (fact || !isTimesOrDivide(factor)))
        moves[from].push({ to, factor, fact });
    }
  }
  return moves;
}

function plusLesson(name: string, dice: Dice): Lesson {
  const { amounts, signs = '+-', unit = 1, largest, deepest = Infinity, slips } = PLUS_LESSONS[name];
  const factors = rulesOf(signs, amounts[dice.below(amounts.length)]);
  const numbers = multiples(unit, largest);
  const moves = movesOf(factors, numbers, largest);
  return { rules: factors.join(' '), numbers, largest, moves, deepest, slips, wanted: new Map() };
}

function tableLesson({ tables, facts }: Topic): Lesson {
  const largest = LAST_TABLE * tables.at(-1)!;
  const factors = [...rulesOf('+-', tables.length > 1 ? [1] : [1, tables[0]]), ...rulesOf('x/', tables)];
  const numbers = multiples(1, largest);
  const hard = tables.length > 1 ? [] : HARD_ENTRIES.map((entry) => factFrom(entry, tables[0]));
  return {
    rules: factors.join(' '),
    numbers,
    largest,
    moves: movesOf(factors, numbers, largest),
    deepest: Infinity,
    slips: [1, 2],
    wanted: new Map(facts.length ? facts.map((fact) => [fact, 2]) : hard.map((fact) => [fact, 1])),
  };
}

export function lessonOf(topic: Topic, dice: Dice): Lesson {
  return topic.tables.length ? tableLesson(topic) : plusLesson(topic.name, dice);
}

/** What a child might get for this move, in groups: the most telling first. Some may be legal, or out of range. */
export function wrongAnswers({ slips }: Lesson, from: number, { to, factor }: Move): number[][] {
  const around = (distances: number[]): number[] => distances.flatMap((by) => [to - by, to + by]);
  if (factor[0] === 'x') return [around([amountOf(factor)]), around(multiples(1, amountOf(factor) - 1))];
  if (factor[0] === '/') return [around([1]), around([2])];
  return [[...around(slips), from - (to - from)]];
}

export function isLegal({ rules }: Lesson, from: number, to: number): boolean {
  return factorBetween(rules, from, to) !== '';
}
