/** The topics of generator 3: their names and boards. It is all that a list of topics needs to load. */
import type { Size } from '../../maze-files/size-text.ts';
import { MOST_TABLES, readFacts, tablesFor } from '../fact-lists.ts';
import { type Fact, LAST_TABLE } from '../facts.ts';
import { type Refusal, isRefusal } from '../refusal.ts';

export interface Topic {
  /** Such as "add-1", "times-3-4-8" or "facts-6x7-7x8". */
  name: string;
  /** Empty for plus and minus. */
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

/** Width and height of the smallest, the usual and the largest board. Codes hold a topic's place here. */
const BOARDS: Record<string, number[]> = {
  'add-1': [3, 3, 4, 4, 4, 4],
  'take-1': [3, 3, 4, 4, 4, 4],
  'within-10': [3, 3, 4, 5, 9, 12],
  'within-20': [3, 3, 5, 6, 9, 12],
  'count-25': [3, 3, 6, 8, 16, 16],
  'count-50': [3, 3, 6, 8, 16, 16],
  'count-100': [3, 3, 6, 8, 16, 16],
  'add-tens': [3, 3, 6, 8, 16, 16],
  hundreds: [3, 3, 6, 8, 16, 16],
};
const TABLE_BOARDS = [3, 3, 9, 12, 16, 16];
const FACT_BOARDS = [4, 4, 9, 12, 16, 16];

export const PLUS_TOPICS = Object.keys(BOARDS);

function topicOf(name: string, boards: number[], tables: number[] = [], facts: Fact[] = []): Topic {
  const [smallest, usual, largest] = [0, 2, 4].map((at) => ({ width: boards[at], height: boards[at + 1] }));
  return { name, tables, facts, smallest, usual, largest };
}

/** Takes a name in small letters with dashes. The tables of "times-10-2-5", and facts, may be in any order. */
export function topicNamed(name: string): Topic | Refusal {
  if (PLUS_TOPICS.includes(name)) return topicOf(name, BOARDS[name]);
  if (name.startsWith('facts-')) {
    const facts = readFacts(name.slice('facts-'.length));
    return isRefusal(facts)
      ? facts
      : topicOf(`facts-${facts.join('-')}`, FACT_BOARDS, tablesFor(facts), facts);
  }
  const tables = [...new Set(name.split('-').slice(1).map(Number))].sort((one, other) => one - other);
  if (!/^times(-\d+)+$/.test(name) || tables[0] < 2 || tables.at(-1)! > LAST_TABLE)
    return { why: 'unknownName', text: name };
  if (tables.length > MOST_TABLES) return { why: 'tooManyTables' };
  return topicOf(`times-${tables.join('-')}`, TABLE_BOARDS, tables);
}

export function takesSize({ smallest, largest }: Topic, size: Size): boolean {
  return (['width', 'height'] as const).every(
    (side) => Number.isInteger(size[side]) && size[side] >= smallest[side] && size[side] <= largest[side],
  );
}
