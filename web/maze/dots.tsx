import type { VNode } from 'preact';
import type { BoardProps } from './board.tsx';

/** Dots stand in rows of five, as on a school's ten frame. Their distances are shares of a cell. */
const IN_A_ROW = 5;
const Pitch = { Across: 0.14, Down: 0.125 };

/** Each number as so many dots, below its digits, for a child who still counts. */
export function Dots({ maze: { width, height, cells }, covers }: Pick<BoardProps, 'maze' | 'covers'>): VNode {
  const dotsOf = (count: number, cell: number): string[] =>
    Array.from({ length: covers?.get(cell)?.text ? 0 : count }, (_, dot) => {
      const x = (cell % width) + 0.22 + (dot % IN_A_ROW) * Pitch.Across;
      return `M${x} ${Math.floor(cell / width) + 0.64 + Math.floor(dot / IN_A_ROW) * Pitch.Down}h0`;
    });
  return (
    <svg class="dots" viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none" aria-hidden="true">
      <path d={[...cells].flatMap(dotsOf).join('')} />
    </svg>
  );
}
