import { legalMoves } from '../../shared/mazes/solver.ts';
import { neighbour } from '../../shared/engine/maze.ts';
import { amountOf } from '../../shared/engine/rules.ts';
import { resultOf } from '../../shared/engine/slip.ts';

/** How far out a miscalculated sum can be. A product can be the next in its table. */
const WILDEST_MISS = 2;

/**
 * The cells that a child pushes towards on the way through a maze. Wherever a refused neighbour looks like the
 * answer of their `weak` factor, they try it first. One step in twenty is a careless slip.
 */
export function pushesOf(maze, weak, draw, isCareless = true) {
  return Array.from(maze.route.slice(1)).flatMap((to, place) => {
    const from = maze.route[place];
    const legal = [-1, ...legalMoves(maze, from)];
    const refused = [0, 1, 2, 3]
      .map((way) => neighbour(maze, from, way))
      .filter((cell) => !legal.includes(cell));
    if (isCareless && refused.length && !draw(20)) return [refused[draw(refused.length)], to];
    if (!weak) return [to];
    const miss = (cell) => Math.abs(maze.cells[cell] - resultOf(maze.cells[from], weak));
    const tempting = refused
      .filter((cell) => miss(cell) <= (weak[0] === 'x' ? amountOf(weak) : WILDEST_MISS))
      .toSorted((a, b) => miss(a) - miss(b));
    return [...tempting.slice(0, 1), to];
  });
}
