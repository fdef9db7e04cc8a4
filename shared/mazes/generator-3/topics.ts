/** What generator 3 needs to know of a topic. Tables and lists of facts are made here, and the rest are handed in. */
import { type Size, sizesIn } from '../../maze-files/size-text.ts';
import { MOST_TABLES, readFacts, tablesFor } from '../fact-lists.ts';
import { type Fact, LAST_TABLE } from '../facts.ts';
import { type Refusal, isRefusal } from '../refusal.ts';

export interface PlusRules {
  /** One set is drawn for each maze. */
  amounts: number[][];
  /** Plus and minus, unless it names one. */
  signs?: string;
  /** The route's numbers are multiples of this. */
  unit?: number;
  largest: number;
  /** The most steps into a dead end. */
  deepest?: number;
  /** How far out a likely wrong answer is. */
  slips: number[];
}

export interface Topic {
  /** Such as "add-1", "times-3-4-8" or "facts-6x7-7x8". */
  name: string;
  /** Its number in codes, unless its tables or facts give one. */
  code?: number;
  /** A topic has these, or tables. */
  rules?: PlusRules;
  tables: number[];
  facts: Fact[];
  smallest: Size;
  usual: Size;
  largest: Size;
}

/** All that generator 3 needs, and all that its codes hold. */
export interface Recipe3 extends Size {
  topic: Topic;
  seed: number;
}

const TABLE_SIZES = '3x3 9x12 16x16';
const FACT_SIZES = '4x4 9x12 16x16';

/** `sizes` has the smallest, the usual and the largest board. */
export function topicOf(parts: Partial<Topic> & { name: string; sizes?: string }): Topic {
  const { name, code, rules, tables = [], facts = [], sizes = TABLE_SIZES } = parts;
  const [smallest, usual, largest] = sizesIn(sizes);
  return { name, code, rules, tables, facts, smallest, usual, largest };
}

/** Takes a name such as "times-10-2-5" or "facts-7x8-6x7", with its parts in any order. */
export function tablesTopic(name: string): Topic | Refusal {
  if (name.startsWith('facts-')) {
    const facts = readFacts(name.slice('facts-'.length));
    if (isRefusal(facts)) return facts;
    return topicOf({ name: `facts-${facts.join('-')}`, sizes: FACT_SIZES, tables: tablesFor(facts), facts });
  }
  const tables = [...new Set(name.split('-').slice(1).map(Number))].sort((one, other) => one - other);
  if (!/^times(-\d+)+$/.test(name) || tables[0] < 2 || tables.at(-1)! > LAST_TABLE)
    return { why: 'unknownName', text: name };
  if (tables.length > MOST_TABLES) return { why: 'tooManyTables' };
  return topicOf({ name: `times-${tables.join('-')}`, tables });
}

export function takesSize({ smallest, largest }: Topic, size: Size): boolean {
  return (['width', 'height'] as const).every(
    (side) => Number.isInteger(size[side]) && size[side] >= smallest[side] && size[side] <= largest[side],
  );
}
