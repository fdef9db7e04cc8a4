/** Which sum a push was a try at. The record and the mascot's explanation both take it from here. */
import { factorTo } from '../engine/game.ts';
import type { Maze } from '../engine/maze.ts';
import { amountOf, isTimesOrDivide } from '../engine/rules.ts';
import { resultOf } from '../engine/slip.ts';
import { legalMoves } from '../mazes/solver.ts';

/** Whether a number could be taken for a sum's answer: as a rival, or with a larger sum by the wrong five or ten. */
function isNear(from: number, sum: string, number: number): boolean {
  const [amount, miss] = [amountOf(sum), Math.abs(resultOf(from, sum) - number)];
  if (sum[0] === 'x') return miss <= amount;
  return miss <= 2 || (sum[0] !== '/' && amount > 5 && miss % 5 === 0 && miss <= Math.max(amount, 10));
}

/** The sum of a legal step between two cells, or "". Between 1 and 2 it is the fact, which no other step can ask. */
export function sumOfStep(maze: Maze, from: number, to: number): string {
  const fact = maze.cells[from] < maze.cells[to] ? 'x2' : '/2';
  const isFact = maze.cells[from] * maze.cells[to] === 2 && maze.rules.split(' ').includes(fact);
  return isFact ? fact : factorTo(maze, from, to);
}

/** Takes the two cells of a slip. Gives "" if it fits no sum well. */
export function sumMeant(maze: Maze, from: number, to: number): string {
  const { cells, route, rules } = maze;
  const place = route.indexOf(from);
  const ahead = place < 0 ? '' : sumOfStep(maze, from, route[place + 1]);
  const onward = legalMoves(maze, from)
    .filter((next) => next !== route[place - 1])
    .map((next) => sumOfStep(maze, from, next));
  const miss = (sum: string): number => Math.abs(resultOf(cells[from], sum) - cells[to]);
  // A child who lacks a table tries any neighbour, and one of those is often near a plus by chance.
  const fits = (sum: string): boolean =>
    isNear(cells[from], sum, cells[to]) && (!ahead || !isTimesOrDivide(ahead) || isTimesOrDivide(sum));
  const nearest = (sums: string[]): string | undefined =>
    sums.filter(fits).sort((a, b) => miss(a) - miss(b))[0];
  return nearest(ahead ? [ahead] : []) ?? nearest(onward) ?? nearest(rules.split(' ')) ?? '';
}
