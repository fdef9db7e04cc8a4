import { legalMoves } from '../../shared/mazes/solver.ts';
import { neighbour } from '../../shared/engine/maze.ts';
import { chanceFrom } from '../../shared/engine/chance.ts';

/**
 * How many sums a player tries before reaching the goal, if they never look ahead. At each new cell they
 * try every factor on every unvisited neighbour and take a legal move at random. From a dead end they go
 * back, and where a move cannot be taken back they start again and repeat the sums of the way there.
 */
export function sumsToFinish(maze, seed) {
  const draw = chanceFrom(seed);
  const factors = new Set(maze.rules.split(' ')).size;
  const visited = new Set([0]);
  const way = [0];
  let sums = 0;
  while (way.at(-1) !== maze.route.at(-1)) {
    const cell = way.at(-1);
    const isNew = (next) => next >= 0 && !visited.has(next);
    sums += factors * [0, 1, 2, 3].filter((direction) => isNew(neighbour(maze, cell, direction))).length;
    const choices = legalMoves(maze, cell).filter(isNew);
    if (choices.length) {
      way.push(choices[draw(choices.length)]);
      visited.add(way.at(-1));
    } else {
      way.pop();
      if (!legalMoves(maze, cell).includes(way.at(-1))) sums += way.length;
    }
  }
  return sums;
}
