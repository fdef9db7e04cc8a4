/** The cells beside a maze's route, as a player reaches them. */
import { type Maze, goalOf } from '../../engine/maze.ts';
import { legalMoves } from '../solver.ts';

export interface SideCell {
  cell: number;
  /** The cell before it, on a shortest way from the route. */
  from: number;
  /** Steps from the route. */
  depth: number;
  /** The place on the route where its branch starts. */
  fork: number;
  /** Whether each step from the route to it can be taken back. */
  hasWayBack: boolean;
  /** Whether the only move from it is the one back. */
  isEnd: boolean;
}

/** Nearest first. Reaching the goal ends a game, so what lies only beyond it is left out. */
export function sideCells(maze: Maze): SideCell[] {
  const reached = new Map<number, SideCell>();
  maze.route.forEach((cell, fork) =>
    reached.set(cell, { cell, from: cell, depth: 0, fork, hasWayBack: true, isEnd: false }),
  );
  for (const { cell: from, depth, fork, hasWayBack } of reached.values()) {
    if (from === goalOf(maze)) continue;
    for (const cell of legalMoves(maze, from).filter((next) => !reached.has(next))) {
      const exits = legalMoves(maze, cell);
      const leadsBack = exits.includes(from);
      reached.set(cell, {
        cell,
        from,
        depth: depth + 1,
        fork,
        hasWayBack: hasWayBack && leadsBack,
        isEnd: leadsBack && exits.length === 1,
      });
    }
  }
  return [...reached.values()].filter(({ depth }) => depth);
}

/** The item that scores most, and the first of equals. */
export function highest<Item>(items: Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}
