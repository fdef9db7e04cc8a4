/** Every topic, one to a row. The path takes the rows that have a stage, from the top down. */
import type { PlusRules } from '../mazes/generator-3/topics.ts';

export interface TopicRow {
  /** As commands and links name it. It is also its stage's id in the journal, so it is never renamed. */
  name: string;
  /** The year in which England's curriculum brings it, and 5 for what comes after Year 4. */
  year: number;
  /** The boards of the first win, the second and the third, and the id of the prize. The last board is for any later win. */
  stage?: [boards: string, prize: string];
  /** The handheld's levels and topics that practise the same, and so count for the stage. */
  handheld?: string[];
  /**
   * Its number in maze codes, from 0 to 30. It and the fields below it never change once they are released. A topic
   * without one is the handheld's own, or is made from the tables in its name.
   */
  code?: number;
  /** The smallest, the usual and the largest board. */
  sizes?: string;
  rules?: PlusRules;
  /** In place of rules. */
  tables?: number[];
}

// prettier-ignore
export const TOPIC_ROWS: TopicRow[] = [
  { name: 'add-1',        year: 1, stage: ['3x3 3x4 4x4', 'party'],
    code: 0, sizes: '3x3 4x4 4x4',   rules: { amounts: [[1]], signs: '+', largest: 10, deepest: 0, slips: [1, 2] } },
  { name: 'take-1',       year: 1, stage: ['3x4 4x4', 'balloon'],
    code: 1, sizes: '3x3 4x4 4x4',   rules: { amounts: [[1]], signs: '-', largest: 10, deepest: 0, slips: [1, 2] } },
  { name: 'within-10',    year: 1, stage: ['4x4 4x5', 'snail'],
    code: 2, sizes: '3x3 4x5 9x12',  rules: { amounts: [[1, 2]], largest: 10, deepest: 2, slips: [1, 2] } },
  { name: 'within-20',    year: 1, stage: ['5x6 6x7 6x8', 'glasses'], handheld: ['starter'],
    code: 3, sizes: '3x3 5x6 9x12',  rules: { amounts: [[1, 3], [2, 3], [2, 5], [3, 4], [3, 5]], largest: 20, deepest: 3, slips: [1, 2] } },
  { name: 'count-2',      year: 1, stage: ['6x8', 'bow-tie'] },
  { name: 'count-10',     year: 1, stage: ['6x8', 'cap'] },
  { name: 'count-5',      year: 1, stage: ['6x8', 'ice-cream'] },
  { name: 'doubles',      year: 1 },

  { name: 'tens',         year: 2, stage: ['6x8', 'chick'], handheld: ['easy'] },
  { name: 'add-facts',    year: 2, stage: ['6x7 6x8', 'owl'],
    code: 9, sizes: '3x3 6x8 9x12',  rules: { amounts: [[6, 7], [6, 8], [6, 9], [7, 8], [7, 9], [8, 9]], largest: 20, deepest: 4, slips: [1, 2] } },
  { name: 'times-2',      year: 2, stage: ['6x8', 'ears'], handheld: ['table-2', 'doubles'] },
  { name: 'times-10',     year: 2, stage: ['6x8', 'boots'], handheld: ['table-10'] },
  { name: 'times-5',      year: 2, stage: ['6x8', 'flower'], handheld: ['table-5'] },
  { name: 'crossing-ten', year: 2, stage: ['6x8', 'scarf'], handheld: ['classic', 'hard'] },
  { name: 'within-100',   year: 2, stage: ['6x7 6x8', 'rocket'],
    code: 10, sizes: '3x3 6x8 16x16', rules: { amounts: [[13, 18], [14, 27], [15, 23], [16, 29], [17, 24], [18, 25], [19, 32], [21, 38], [26, 35], [28, 37]], largest: 100, slips: [1, 2, 10] } },
  { name: 'times-2-5-10', year: 2, stage: ['6x8', 'pirate'] },
  { name: 'count-3',      year: 2 },
  { name: 'add-tens',     year: 2,
    code: 7, sizes: '3x3 6x8 16x16', rules: { amounts: [[10, 30], [20, 30], [20, 50], [30, 40], [30, 50]], unit: 10, largest: 200, slips: [10, 20] } },

  { name: 'times-3',      year: 3, stage: ['6x8 7x9', 'ladybird'], handheld: ['table-3'] },
  { name: 'hundreds',     year: 3, stage: ['6x8', 'moustache'],
    code: 8, sizes: '3x3 6x8 16x16', rules: { amounts: [[1, 10, 100]], largest: 999, slips: [1, 10, 100] } },
  { name: 'times-4',      year: 3, stage: ['7x9', 'kite'], handheld: ['table-4'] },
  { name: 'count-50',     year: 3, stage: ['6x8', 'chef'],
    code: 5, sizes: '3x3 6x8 16x16', rules: { amounts: [[50]], unit: 50, largest: 750, slips: [10, 50] } },
  { name: 'times-8',      year: 3, stage: ['7x9', 'skates'], handheld: ['table-8'] },
  { name: 'times-3-4-8',  year: 3, stage: ['7x9', 'cat'] },
  { name: 'count-4',      year: 3 },
  { name: 'count-8',      year: 3 },
  { name: 'count-100',    year: 3,
    code: 6, sizes: '3x3 6x8 16x16', rules: { amounts: [[100]], unit: 100, largest: 1000, slips: [10, 90, 100] } },

  { name: 'times-6',      year: 4, stage: ['6x8 7x9 8x10', 'mask'], handheld: ['table-6'] },
  { name: 'times-9',      year: 4, stage: ['8x10', 'wizard'], handheld: ['table-9'] },
  { name: 'count-25',     year: 4, stage: ['7x9', 'wand'],
    code: 4, sizes: '3x3 6x8 16x16', rules: { amounts: [[25]], unit: 25, largest: 400, slips: [5, 10, 25] } },
  { name: 'times-7',      year: 4, stage: ['8x10', 'frog'], handheld: ['table-7'] },
  { name: 'times-11',     year: 4, stage: ['8x10', 'viking'], handheld: ['table-11'] },
  { name: 'times-12',     year: 4, stage: ['8x10', 'shades'], handheld: ['table-12'] },
  { name: 'times-all',    year: 4, stage: ['8x10', 'trophy'],
    code: 11, sizes: '3x3 9x12 16x16', tables: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] },
  { name: 'count-6',      year: 4 },
  { name: 'count-7',      year: 4 },
  { name: 'count-9',      year: 4 },
  { name: 'count-11',     year: 4 },
  { name: 'count-12',     year: 4 },

  { name: 'times-6-7-9',  year: 5, stage: ['7x9 8x10 9x12', 'medal'] },
  { name: 'times-7-8-12', year: 5, stage: ['9x12', 'robot'], handheld: ['expert'] },
  { name: 'master',       year: 5, stage: ['9x12 9x12 12x16', 'crown'] },
];
