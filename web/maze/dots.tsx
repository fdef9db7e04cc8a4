import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { BoardProps } from './board.tsx';

/** Dots stand in fives, as on a school's ten frame, and a second frame stands beside the first. */
const IN_A_ROW = 5;
const IN_A_FRAME = 10;

/** Each number as so many dots, below its digits, for a child who still counts. */
export function Dots({ maze, covers }: Pick<BoardProps, 'maze' | 'covers'>): VNode {
  return useMemo(() => {
    const { width, height, cells } = maze;
    const frames = Math.ceil(Math.max(...cells) / IN_A_FRAME);
    const pitch = 0.14 / frames;
    const dots = [...cells].flatMap((count, cell) =>
      Array.from({ length: covers?.get(cell)?.text ? 0 : count }, (_, dot) => {
        const frame = Math.floor(dot / IN_A_FRAME);
        const across = (dot % IN_A_ROW) + frame * (IN_A_ROW + 0.5) - (frames * (IN_A_ROW + 0.5) - 1.5) / 2;
        const down = Math.floor((dot % IN_A_FRAME) / IN_A_ROW);
        return `M${(cell % width) + 0.5 + across * pitch} ${Math.floor(cell / width) + 0.64 + down * 0.125}h0`;
      }),
    );
    return (
      <svg class="dots" viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none" aria-hidden="true">
        <path d={dots.join('')} style={{ strokeWidth: `${pitch * 0.8}em` }} />
        <path d={dots.join('')} style={{ strokeWidth: `${pitch * 0.6}em` }} />
      </svg>
    );
  }, [maze, covers]);
}
