/** Questions in the style of England's multiplication tables check. A question belongs to its first number's table. */
import { CHECK_QUESTIONS } from '../journal/check.ts';

export const ANSWER_MS = 6000;
export const PAUSE_MS = 3000;

export type Question = [table: number, times: number];

/** The fewest and the most questions of each table, as the check's framework gives them. */
// prettier-ignore
const SHARES: Record<number, [fewest: number, most: number]> = {
  2: [0, 2], 3: [1, 3], 4: [1, 3], 5: [1, 3], 6: [2, 4], 7: [2, 4], 8: [2, 4], 9: [2, 4], 10: [0, 2], 11: [1, 3], 12: [2, 4],
};
/** The tables that children meet first have at least this many questions between them. */
const EARLY = { tables: [2, 5, 10], fewest: 3 };
const TABLES = Object.keys(SHARES).map(Number);

function shuffled<Item>(items: Item[], random: () => number): Item[] {
  return items
    .map((item) => ({ item, rank: random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

/** One number for each question, in any order, with each table's share. */
function numbers(random: () => number): number[] {
  const copies = (count: (share: number[]) => number): number[] =>
    TABLES.flatMap((table) => Array<number>(count(SHARES[table])).fill(table));
  const needed = copies(([fewest]) => fewest);
  const spare = shuffled(
    copies(([fewest, most]) => most - fewest),
    random,
  );
  return shuffled([...needed, ...spare.slice(0, CHECK_QUESTIONS - needed.length)], random);
}

/** `random` gives numbers from 0 to 1. No pair comes twice, either way round. */
export function checkQuestions(random: () => number): Question[] {
  for (;;) {
    const [tables, times] = [numbers(random), numbers(random)];
    const questions = tables.map((table, place): Question => [table, times[place]]);
    const pairs = new Set(questions.map(([a, b]) => `${Math.min(a, b)} ${Math.max(a, b)}`));
    const early = tables.filter((table) => EARLY.tables.includes(table)).length;
    if (pairs.size === CHECK_QUESTIONS && early >= EARLY.fewest) return questions;
  }
}
