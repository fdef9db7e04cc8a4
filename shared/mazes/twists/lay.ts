/**
 * Lays a twist over a finished maze. It depends on that maze alone, so a code and a twist's name are all that a link,
 * a sheet or a saved game needs. For the same reason, no choice made in this folder may ever change.
 */
import type { Maze } from '../../engine/maze.ts';
import { type SideCell, highest, sideCells } from './branches.ts';
import { doorsOf } from './doors.ts';
import type { TwistName, TwistedMaze } from './twist.ts';

const GEMS = 3;
const BEST_GEM_DEPTH = 3;
const LEAST_KEY_DEPTH = 3;
const BEST_KEY_DEPTH = 4;
/** Ending a branch, or having one to itself, is worth more than any depth or place. */
const MOST_POINTS = 1000;

/** 0 at this share of the way along the route, and nearly -1 at the farthest from it. */
function nearness({ route }: Maze, { fork }: SideCell, share: number): number {
  return -Math.abs(fork / route.length - share);
}

/** One for each third of the route, as far as its branches allow. */
function gemsOf(maze: Maze): number[] | undefined {
  const ends = sideCells(maze).filter(({ isEnd, hasWayBack }) => isEnd && hasWayBack);
  if (ends.length < GEMS) return undefined;
  const gems: SideCell[] = [];
  while (gems.length < GEMS) {
    const score = (end: SideCell): number =>
      10 * nearness(maze, end, (gems.length + 0.5) / GEMS) -
      Math.abs(end.depth - BEST_GEM_DEPTH) -
      (gems.some(({ fork }) => fork === end.fork) ? MOST_POINTS : 0);
    const free = ends.filter((end) => !gems.includes(end));
    gems.push(highest(free, score)!);
  }
  return gems.map(({ cell }) => cell).sort((one, other) => one - other);
}

/** Late on the route, so that a child who meets the locked flag has not far to go back. */
function keyOf(maze: Maze): number | undefined {
  const deep = sideCells(maze).filter(({ depth, hasWayBack }) => hasWayBack && depth >= LEAST_KEY_DEPTH);
  const score = (side: SideCell): number =>
    5 * nearness(maze, side, 2 / 3) - Math.abs(side.depth - BEST_KEY_DEPTH) + (side.isEnd ? MOST_POINTS : 0);
  return highest(deep, score)?.cell;
}

/** Nothing if the maze has no room for it. */
export function withTwist(maze: Maze, name: TwistName): TwistedMaze | undefined {
  const laid = { doors: doorsOf, gems: gemsOf, key: keyOf }[name](maze);
  return laid === undefined ? undefined : { ...maze, [name]: laid };
}
