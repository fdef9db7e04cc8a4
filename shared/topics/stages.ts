/** The path, in the order of school years. docs/play/tutor.md sets it against two curricula. */
import type { Size } from '../maze-files/size-text.ts';

export interface Stage {
  /** Also its name in the journal, so a stage is never renamed. */
  topic: string;
  /** England's, and 5 for what comes after Year 4. */
  year: number;
  /** The board of the first win, the second and the third. The last stands for any that follow. */
  sizes: Size[];
  /** The released levels and topics whose stars count for it. */
  released: string[];
}

type Row = [topic: string, sizes: string, ...released: string[]];

const YEARS: Row[][] = [
  [
    ['add-1', '3x3 3x4 4x4'],
    ['take-1', '3x4 4x4'],
    ['within-10', '4x4 4x5'],
    ['within-20', '5x5 5x6 6x6', 'starter'],
    ['count-2', '6x8'],
    ['count-10', '6x8'],
    ['count-5', '6x8'],
  ],
  [
    ['tens', '6x8', 'easy'],
    ['times-2', '6x8', 'table-2', 'doubles'],
    ['times-10', '6x8', 'table-10'],
    ['times-5', '6x8', 'table-5'],
    ['crossing-ten', '6x8', 'classic', 'hard'],
    ['times-2-5-10', '6x8'],
  ],
  [
    ['times-3', '6x8 7x9', 'table-3'],
    ['hundreds', '6x8'],
    ['times-4', '7x9', 'table-4'],
    ['count-50', '6x8'],
    ['times-8', '7x9', 'table-8'],
    ['times-3-4-8', '7x9'],
  ],
  [
    ['times-6', '6x8 7x9 8x10', 'table-6'],
    ['times-9', '8x10', 'table-9'],
    ['count-25', '7x9'],
    ['times-7', '8x10', 'table-7'],
    ['times-11', '8x10', 'table-11'],
    ['times-12', '8x10', 'table-12'],
  ],
  [
    ['times-6-7-9', '7x9 8x10 9x12'],
    ['times-7-8-12', '9x12', 'expert'],
    ['master', '9x12 9x12 12x16'],
  ],
];

export const STAGES: Stage[] = YEARS.flatMap((rows, year) =>
  rows.map(([topic, sizes, ...released]) => ({
    topic,
    year: year + 1,
    sizes: sizes.split(' ').map((size) => {
      const [width, height] = size.split('x').map(Number);
      return { width, height };
    }),
    released: [topic, ...released],
  })),
);
