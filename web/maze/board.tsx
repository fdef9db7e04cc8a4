import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { areNeighbours } from '../input/drag.ts';
import { Icon } from '../views/icon.tsx';
import { type BoardState, Grid, type GridProps } from './grid.tsx';

interface BoardProps extends GridProps {
  /** Each cell that was reached, and the one that it was first reached from. */
  trail: Map<number, number>;
  /** Whether to point out the cells that can be tapped. */
  isCoaching: boolean;
  /** Drawn above the tiles. */
  children?: ComponentChildren;
}

const middleOf = (cell: number, width: number): [number, number] => [
  (cell % width) + 0.5,
  Math.floor(cell / width) + 0.5,
];

/** A hint or the solution: a line through its cells, with an arrow on each step. */
function MarkedWay({ maze: { marked, cursor, width, height } }: { maze: BoardState }): VNode {
  const isFromPlayer = !marked.includes(cursor) && areNeighbours(width, cursor, marked[0]);
  const points = (isFromPlayer ? [cursor, ...marked] : marked).map((cell) => middleOf(cell, width));
  const arrows = points.slice(1).map(([x, y], step) => {
    const [dx, dy] = [(x - points[step][0]) / 10, (y - points[step][1]) / 10];
    return `M${x - 5.5 * dx - dy},${y - 5.5 * dy - dx}l${dx + dy},${dy + dx}l${dy - dx},${dx - dy}`;
  });
  return (
    <svg class="way" viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none" aria-hidden="true">
      <polyline points={points.join(' ')} />
      <path d={arrows.join('')} />
    </svg>
  );
}

/** The maze as tiles, with the trail below them and the player's eyes and the flag above. */
export function Board({ trail, isCoaching, children, ...grid }: BoardProps): VNode {
  const { maze } = grid;
  const { width, height, cursor, goal, marked } = maze;
  const placed = (cell: number): Record<string, string> => ({
    translate: `${(cell % width) * 100}% ${Math.floor(cell / width) * 100}%`,
  });
  // What never changes is made once, which spares each move the comparing.
  const { digitRoom, flag, steps } = useMemo(() => {
    const largest = Math.max(...maze.cells);
    return {
      digitRoom: { '--digit-room': largest > 999 ? 0.36 : largest > 99 ? 0.47 : 0.58 },
      flag: (
        <div class="piece flag" style={placed(goal)}>
          <Icon name="flag" />
        </div>
      ),
      steps: [] as VNode[],
    };
  }, [trail]);
  // A path for each step, so that a new one repaints only its own cells.
  for (const [to, from] of [...trail].slice(steps.length))
    steps.push(<path d={`M${middleOf(from, width).join()}L${middleOf(to, width).join()}`} />);
  return (
    <div class="board-room">
      <div
        class={`board${isCoaching ? ' coaching' : ''}${marked.length ? ' marking' : ''}`}
        style={digitRoom}
      >
        <svg class="trail" viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none" aria-hidden="true">
          {steps}
        </svg>
        <Grid {...grid} />
        {marked.length > 0 && <MarkedWay maze={maze} />}
        {flag}
        <div class={maze.refused === undefined ? 'piece eyes' : 'piece eyes puzzled'} style={placed(cursor)}>
          <i />
          <i />
        </div>
        {children}
      </div>
    </div>
  );
}
