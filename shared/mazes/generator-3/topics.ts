/** What generator 3 needs to know of a topic. Tables and lists of facts are made here, and the rest are handed in. */
import { type Size, sizesIn } from '../size.ts';
import { MOST_TABLES, readFacts, tablesFor } from '../fact-lists.ts';
import { type Fact, LAST_TABLE } from '../facts.ts';
import { type Refusal, isRefusal } from '../refusal.ts';
import { Dice } from './dice.ts';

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
  /** Of more than three, each maze has three. */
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

/** Takes a name such as "times-10-2-5", "times-all-2-3-4-5" or "facts-7x8-6x7", with its parts in any order. */
export function tablesTopic(name: string): Topic | Refusal {
  if (name.startsWith('facts-')) {
    const facts = readFacts(name.slice('facts-'.length));
    if (isRefusal(facts)) return facts;
    return topicOf({ name: `facts-${facts.join('-')}`, sizes: FACT_SIZES, tables: tablesFor(facts), facts });
  }
  const [, all, list = ''] = /^times(-all)?((?:-\d+)+)$/.exec(name) ?? [];
  const tables = [...new Set(list.split('-').slice(1).map(Number))].sort((one, other) => one - other);
  if (!list || tables[0] < 2 || tables.at(-1)! > LAST_TABLE) return { why: 'unknownName', text: name };
  if (tables.length > MOST_TABLES && !all) return { why: 'tooManyTables' };
  return topicOf({ name: `times${tables.length > MOST_TABLES ? all : ''}-${tables.join('-')}`, tables });
}

/** The tables of one maze. */
export function drawTables({ tables }: Topic, dice: Dice): number[] {
  if (tables.length <= MOST_TABLES) return tables;
  return dice
    .shuffled(tables)
    .slice(0, MOST_TABLES)
    .sort((one, other) => one - other);
}

/** A code has no room for a teacher's choice of tables, so it holds the three that the seed draws from them. */
export function withCode(topic: Topic, seed: number): Topic {
  return topic.code === undefined ? { ...topic, tables: drawTables(topic, new Dice(`${seed}`)) } : topic;
}

export function takesSize({ smallest, largest }: Topic, size: Size): boolean {
  return (['width', 'height'] as const).every(
    (side) => Number.isInteger(size[side]) && size[side] >= smallest[side] && size[side] <= largest[side],
  );
}

/** About 3 moves for 10 cells. An odd count lets a route that takes turns start and end with a fact. */
export function routeLength({ width, height }: Size): number {
  return Math.max(height + 1, Math.floor((width * height * 3) / 10) | 1);
}
