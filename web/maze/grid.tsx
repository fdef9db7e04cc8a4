import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { areNeighbours } from '../input/drag.ts';
import { type MazeTouches, useMazePointer } from '../input/maze-pointer.ts';
import { useWords } from '../words.ts';

/** What a twist puts on a cell. */
export interface Cover {
  /** Its name in the style sheet. */
  look: string;
  /** What a screen reader says of it. */
  name: string;
  /** It stands in place of the number, which is then nowhere in the page. */
  text?: string;
}

/** All that a board shows. */
export interface BoardState {
  width: number;
  height: number;
  cells: number[];
  cursor: number;
  goal: number;
  visited: boolean[];
  /** A hint, the way back or the solution, in order. */
  marked: number[];
  refused?: number;
  covers?: Map<number, Cover>;
}

export interface GridProps extends MazeTouches {
  maze: BoardState;
}

/** The classes of the few cells that have any. */
function classesOf({ width, cursor, goal, refused, visited, marked }: BoardState): Map<number, string> {
  const classes = new Map<number, string>();
  const add = (cell: number, name: string): unknown =>
    classes.set(cell, `${classes.get(cell) ?? ''} ${name}`);
  visited.forEach((isVisited, cell) => isVisited && add(cell, 'visited'));
  for (const cell of marked) add(cell, 'marked');
  for (const step of [-width, width, -1, 1])
    if (areNeighbours(width, cursor, cursor + step)) add(cursor + step, 'near');
  if (refused !== undefined) add(refused, 'refused');
  add(goal, 'goal');
  return classes;
}

/**
 * The maze's numbers. They are drawn once, and a move touches only the cells that it changes, since comparing 192 took
 * most of its time. The focus rests on the whole grid, so that a move is announced only by its sum.
 */
export function Grid(props: GridProps): VNode {
  const t = useWords();
  const ref = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  const { maze } = (latest.current = props);
  const { width, height, cells, goal, cursor, covers } = maze;
  const [name, goalName, isMarking] = [t('maze'), t('goal'), maze.marked.length > 0];
  const shown = useRef({ classes: new Map<number, string>(), cursor });
  useMazePointer(ref, latest);
  useLayoutEffect(() => {
    const tile = (cell: number): Element | undefined =>
      ref.current!.children[Math.floor(cell / width)]?.children[cell % width];
    const [before, classes] = [shown.current, classesOf(maze)];
    for (const cell of before.classes.keys()) if (!classes.has(cell)) tile(cell)?.removeAttribute('class');
    for (const [cell, names] of classes)
      if (before.classes.get(cell) !== names) tile(cell)?.setAttribute('class', names);
    if (before.cursor !== cursor) tile(before.cursor)?.removeAttribute('aria-current');
    if (before.cursor !== cursor || !before.classes.size) tile(cursor)!.setAttribute('aria-current', 'true');
    shown.current = { classes, cursor };
  });
  useLayoutEffect(() => ref.current!.focus({ preventScroll: true }), []);
  const tileOf = (cell: number): VNode => {
    const cover = covers?.get(cell);
    const shown = cover?.text ?? cells[cell];
    return (
      <div
        role="gridcell"
        data-cover={cover?.look}
        aria-label={cover?.text && cover.name}
        aria-description={cover?.text ? undefined : (cover?.name ?? (cell === goal ? goalName : undefined))}
      >
        {/* A marked way passes between the tile and its number. */}
        {isMarking || cover?.text ? <span>{shown}</span> : shown}
      </div>
    );
  };
  return useMemo(
    () => (
      <div role="grid" ref={ref} tabIndex={0} aria-label={name} aria-describedby="maze-help">
        {Array.from({ length: height }, (_, row) => (
          <div role="row">{Array.from({ length: width }, (_, column) => tileOf(row * width + column))}</div>
        ))}
      </div>
    ),
    [cells, covers, name, isMarking],
  );
}
