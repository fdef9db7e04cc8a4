import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { areNeighbours } from '../input/drag.ts';
import { type MazeTouches, useMazePointer } from '../input/maze-pointer.ts';
import { useWords } from '../words.ts';

/** All that a board shows. */
export interface BoardState {
  width: number;
  height: number;
  cells: number[];
  factors: string[];
  cursor: number;
  goal: number;
  visited: boolean[];
  /** A hint, the way back or the solution, in order. */
  marked: number[];
  refused?: number;
}

export interface GridProps extends MazeTouches {
  maze: BoardState;
}

function classOf({ width, cursor, goal, refused, visited, marked }: BoardState, cell: number): string {
  return (
    (visited[cell] ? ' visited' : '') +
    (marked.includes(cell) ? ' marked' : '') +
    (cell === goal ? ' goal' : '') +
    (cell === refused ? ' refused' : '') +
    (areNeighbours(width, cursor, cell) ? ' near' : '')
  );
}

/** Drawn again only when one of its cells has changed. */
function Row({ maze, first, goalName }: { maze: BoardState; first: number; goalName: string }): VNode {
  const values = maze.cells.slice(first, first + maze.width);
  const classes = values.map((_, column) => classOf(maze, first + column));
  const current = values.findIndex((_, column) => first + column === maze.cursor);
  return useMemo(
    () => (
      <div role="row">
        {values.map((value, column) => (
          <div
            role="gridcell"
            class={classes[column] || undefined}
            aria-current={column === current || undefined}
            aria-description={first + column === maze.goal ? goalName : undefined}
          >
            {/* A marked way passes between the tile and its number. */}
            {maze.marked.length && /marked|visited|goal/.test(classes[column]) ? <span>{value}</span> : value}
          </div>
        ))}
      </div>
    ),
    [[values, classes, current, goalName, !maze.marked.length].join()],
  );
}

/** The maze's numbers. The focus rests on the whole grid, so that a move is announced only by its sum. */
export function Grid(props: GridProps): VNode {
  const t = useWords();
  const ref = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  const { maze } = (latest.current = props);
  useMazePointer(ref, latest);
  useLayoutEffect(() => ref.current?.focus({ preventScroll: true }), []);
  return (
    <div role="grid" ref={ref} tabIndex={0} aria-label={t('maze')} aria-describedby="maze-help">
      {Array.from({ length: maze.height }, (_, row) => (
        <Row key={row} maze={maze} first={row * maze.width} goalName={t('goal')} />
      ))}
    </div>
  );
}
