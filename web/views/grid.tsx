import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { MazeDescription } from '../../simulator/device/description.ts';
import type { Handheld } from '../host/handheld.ts';
import { areNeighbours } from '../input/drag.ts';
import { useMazePointer } from '../input/maze-pointer.ts';
import { useWords } from '../words.ts';

interface GridProps {
  maze: MazeDescription;
  handheld: Handheld;
  onMiss?: () => void;
}

function classOf({ width, cursor, goal, refused, visited, marked }: MazeDescription, cell: number): string {
  return (
    (visited[cell] ? ' visited' : '') +
    (marked.includes(cell) ? ' marked' : '') +
    (cell === goal ? ' goal' : '') +
    (cell === refused ? ' refused' : '') +
    (areNeighbours(width, cursor, cell) ? ' near' : '')
  );
}

/** Drawn again only when one of its cells has changed. */
function Row({ maze, first, goalName }: { maze: MazeDescription; first: number; goalName: string }): VNode {
  const values = maze.cells.slice(first, first + maze.width);
  const classes = values.map((_, column) => classOf(maze, first + column));
  const current = values.findIndex((_, column) => first + column === maze.cursor);
  return useMemo(
    () => (
      <div role="row">
        {values.map((value, column) => (
          <div
            role="gridcell"
            key={column}
            class={classes[column] || undefined}
            aria-current={column === current || undefined}
            aria-description={first + column === maze.goal ? goalName : undefined}
          >
            <span>{value}</span>
          </div>
        ))}
      </div>
    ),
    [[values, classes, current, goalName].join()],
  );
}

/** The maze's numbers. The focus rests on the whole grid, so that a move is announced only by its sum. */
export function Grid({ maze, handheld, onMiss }: GridProps): VNode {
  const t = useWords();
  const ref = useRef<HTMLDivElement>(null);
  useMazePointer(ref, handheld, onMiss);
  useLayoutEffect(() => {
    if (!maze.question) ref.current?.focus({ preventScroll: true });
  }, [!maze.question]);
  return (
    <div role="grid" ref={ref} tabIndex={0} aria-label={t('maze')} aria-describedby="maze-help">
      {Array.from({ length: maze.height }, (_, row) => (
        <Row key={row} maze={maze} first={row * maze.width} goalName={t('goal')} />
      ))}
    </div>
  );
}
