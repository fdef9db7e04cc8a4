import { explore, legalMoves } from '../../shared/mazes/solver.ts';
import { neighbour } from '../../shared/engine/maze.ts';
import { factorBetween } from '../../shared/engine/rules.ts';

/** Common factors, and the ones that did worst on each measure in a search of thousands. */
export const AWKWARD_RULES = [
  '+1 +2 -1 -2',
  '+4 +5 -2 -5',
  '+9 +9 -9 -9',
  '+1 +1 -9 -9',
  '+1 +1 -1 -1',
  '+3 +3 -9 -9',
  '+1 +2 -1 -2 x2 x3 /2 /3',
  '+1 +2 -1 -2 x1 x1 /1 /1',
  '+2 +2 -6 -6 x2 x2 /2 /2',
  '+9 +9 -9 -9 x9 x9 /9 /9',
];

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The cheapest path to the goal for an eye that follows small differences and ignores the rules. */
function pathByEye(maze) {
  const goal = maze.route.at(-1);
  const cost = Array.from(maze.cells, () => Infinity);
  const previous = [];
  const open = new Set([0]);
  cost[0] = 0;
  while (open.size) {
    let cell;
    for (const candidate of open) if (cell === undefined || cost[candidate] < cost[cell]) cell = candidate;
    if (cell === goal) break;
    open.delete(cell);
    for (const next of [0, 1, 2, 3].map((direction) => neighbour(maze, cell, direction))) {
      const through = cost[cell] + 1 + Math.abs(maze.cells[next] - maze.cells[cell]);
      if (next < 0 || through >= cost[next]) continue;
      [cost[next], previous[next]] = [through, cell];
      open.add(next);
    }
  }
  const path = [goal];
  while (path.at(-1)) path.push(previous[path.at(-1)]);
  return new Set(path);
}

export function measure(maze) {
  const route = [...maze.route];
  const byEye = pathByEye(maze);
  const plusAndMinus = maze.rules.replace(/ [x/]\d+/g, '');
  const steps = route.slice(1).map((cell, step) => [maze.cells[route[step]], maze.cells[cell]]);
  return {
    moves: steps.length,
    reach: explore(maze).size / maze.cells.length,
    wrongTurns: route.slice(0, -1).filter((cell) => legalMoves(maze, cell).some((to) => !route.includes(to)))
      .length,
    foundByEye: route.filter((cell) => byEye.has(cell)).length / route.length,
    scaledMoves: steps.filter(([from, to]) => !factorBetween(plusAndMinus, from, to)).length,
  };
}
