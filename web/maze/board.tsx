/** A maze on the screen. It draws what it is given and reports pushes, and knows nothing of rules, games or storage. */
import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useContext, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Direction, type Maze, goalOf, neighbour } from '../../shared/engine/maze.ts';
import { takeStick } from '../input/controls.ts';
import { areNeighbours } from '../input/drag.ts';
import { later } from '../tutor/later.ts';
import { WearsContext } from '../views/mascot.tsx';
import { Icon } from '../views/icon.tsx';
import { type BoardState, type Cover, Grid } from './grid.tsx';

/** In the order of the engine's directions. */
const DIRECTIONS = ['up', 'down', 'left', 'right'];

export interface BoardProps {
  /** Give the board a new `key` with each maze. */
  maze: Maze;
  cursor: number;
  /** Each cell that was reached, and the one that it was first reached from. Add to it, or give a new one. */
  trail: Map<number, number>;
  /** Cells that were visited though the trail lacks them, as in a game that was begun on a handheld. */
  wasVisited?: (cell: number) => boolean;
  /** A hint, the way back or the solution, in order. */
  marked?: number[];
  /** The neighbour to cross out. */
  refused?: number;
  /** Cells that hold a door or something to find. Give a new map only when they change. */
  covers?: Map<number, Cover>;
  /** Whether to point out the cells that can be tapped. */
  isCoaching?: boolean;
  /** A tap, a drag, a key or a gamepad pushed the piece. Returns the piece's cell if play goes on from there. */
  onPush: (direction: Direction) => number | undefined;
  /** A touch that was nowhere near the piece. */
  onMiss?: () => void;
  /** Enter, Space or a gamepad's first button. */
  onFire?: () => void;
  /** Drawn above the tiles. */
  children?: ComponentChildren;
}

const useOutfit = later(() => import('./outfit.tsx'));

const middleOf = (cell: number, width: number): [number, number] => [
  (cell % width) + 0.5,
  Math.floor(cell / width) + 0.5,
];

/** The style that puts a `.piece` on a cell, or half way from there to another. */
export function placeOf(cell: number, width: number, other = cell): { translate: string } {
  const [[x, y], [toX, toY]] = [middleOf(cell, width), middleOf(other, width)];
  return { translate: `${50 * (x + toX - 1)}% ${50 * (y + toY - 1)}%` };
}

/** Large text can leave less room than the board needs. The board then scrolls within it, and follows the piece. */
function useScrolling(room: RefObject<HTMLElement | null>, row: number, rows: number): boolean {
  const [isCut, setCut] = useState(false);
  useLayoutEffect(() => {
    const board = room.current!.firstElementChild!;
    const observer = new ResizeObserver(() => setCut(board.clientHeight > room.current!.clientHeight + 1));
    observer.observe(room.current!);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (!isCut) return;
    const { scrollTop, scrollHeight, clientHeight } = room.current!;
    const [above, below] = [row - 1.3, row + 2.3].map((edge) => (edge * scrollHeight) / rows);
    // It moves only when a neighbour would be out of sight, so that the numbers seldom shift under a finger.
    if (above < scrollTop || below > scrollTop + clientHeight)
      room.current!.scrollTop = (above + below - clientHeight) / 2;
  }, [isCut, row]);
  return isCut;
}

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

/** It fills the room that a parent gives it in the CSS lengths `--room-width` and `--room-height`. */
export function Board(props: BoardProps): VNode {
  const { maze, cursor, trail, wasVisited, marked = [], refused, covers, isCoaching, children } = props;
  const { width, height } = maze;
  const goal = goalOf(maze);
  // A drag can take several steps before the board is drawn again, so the piece's cell is followed here.
  const latest = useRef({ ...props });
  latest.current = { ...props };
  const stepTo = (cell: number): boolean => {
    const direction = DIRECTIONS.findIndex((_, way) => neighbour(maze, latest.current.cursor, way) === cell);
    if (direction < 0 || latest.current.onPush(direction) !== cell) return false;
    latest.current.cursor = cell;
    return true;
  };
  useLayoutEffect(
    () =>
      takeStick({
        press(name, isRepeat) {
          // A held key would run into the first wall, again and again.
          if (isRepeat) return;
          if (name === 'fire') latest.current.onFire?.();
          else latest.current.onPush(DIRECTIONS.indexOf(name));
        },
      }),
    [],
  );
  const room = useRef<HTMLDivElement>(null);
  const isCut = useScrolling(room, Math.floor(cursor / width), height);
  const Outfit = useOutfit(useContext(WearsContext) !== '')?.default;
  // What never changes is made once, which spares each move the comparing.
  const { cells, sizes, flag, steps } = useMemo(() => {
    const largest = Math.max(...maze.cells);
    return {
      cells: [...maze.cells],
      sizes: {
        '--columns': width,
        '--rows': height,
        '--digit-room': largest > 999 ? 0.36 : largest > 99 ? 0.47 : 0.58,
      },
      flag: (
        <div class="piece flag" style={placeOf(goal, width)}>
          <Icon name="flag" />
        </div>
      ),
      steps: [] as VNode[],
    };
  }, [trail]);
  // A path for each step, so that a new one repaints only its own cells.
  for (const [to, from] of [...trail].slice(steps.length))
    steps.push(<path d={`M${middleOf(from, width).join()}L${middleOf(to, width).join()}`} />);
  const visited = cells.map((_, cell) => !cell || trail.has(cell) || Boolean(wasVisited?.(cell)));
  const state: BoardState = { width, height, cells, cursor, goal, visited, marked, refused, covers };
  return (
    <div class={isCut ? 'board-room cut' : 'board-room'} ref={room}>
      <div class={`board${isCoaching ? ' coaching' : ''}${marked.length ? ' marking' : ''}`} style={sizes}>
        <svg class="trail" viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none" aria-hidden="true">
          {steps}
        </svg>
        <Grid maze={state} onStep={stepTo} onMiss={props.onMiss} />
        {marked.length > 0 && <MarkedWay maze={state} />}
        {flag}
        <div
          class={refused === undefined ? 'piece eyes' : 'piece eyes puzzled'}
          style={placeOf(cursor, width)}
        >
          <i />
          <i />
          {Outfit && <Outfit />}
        </div>
        {children}
      </div>
    </div>
  );
}
