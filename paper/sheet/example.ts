/** Makes up the worked example, from numbers like those of the maze below it. */
import { Limit } from '../../shared/engine/maze.ts';
import { OPERATIONS, factorBetween } from '../../shared/engine/rules.ts';
import { resultOf } from '../../shared/engine/slip.ts';
import type { TwistedMaze } from '../../shared/mazes/twists/twist.ts';

export interface ExampleStep {
  from: number;
  to: number;
  /** Empty for the step that is not allowed. */
  factor: string;
}

/** A legal step for each operation in use, then a near miss. A sheet on sevens gets multiples of seven. */
export function exampleSteps({ rules, cells, route, doors = [] }: TwistedMaze): ExampleStep[] {
  const onRoute = new Set(Array.from(route, (cell) => cells[cell]));
  const largest = Math.max(...cells);
  const highest = largest > Limit.LargestNumber ? Limit.LargestOnHost : Limit.LargestNumber;
  const nearest = (target: number): number[] =>
    [...Array(highest + 1).keys()].sort((a, b) => Math.abs(a - target) - Math.abs(b - target));
  const starts = nearest(Math.ceil(Math.max(...onRoute) * 0.45));
  const factors = Array.from(OPERATIONS).flatMap(
    (sign) => rules.split(' ').findLast((factor) => factor[0] === sign) ?? [],
  );
  const answersADoor = ({ from, to }: ExampleStep): boolean =>
    doors.some((door) => [door.from, door.cell].every((cell) => [from, to].includes(cells[cell])));
  const legal = factors.map((factor) => {
    const steps = starts
      .map((from) => ({ from, to: resultOf(from, factor), factor }))
      .filter(({ to }) => Number.isInteger(to) && to >= 0 && to <= highest);
    const plain = steps
      .filter(({ from, to }) => from && to && Math.max(from, to) <= largest)
      .filter((step) => !answersADoor(step));
    return (
      plain.find(({ from, to }) => onRoute.has(from) && onRoute.has(to)) ??
      plain.find(({ from }) => onRoute.has(from)) ??
      plain[0] ??
      steps[0]
    );
  });
  const [{ from, to: right }] = legal;
  const misses = nearest(right).filter((to) => to !== from && !factorBetween(rules, from, to));
  // A step that the rules allow the other way round would muddle the point.
  const to = misses.find((miss) => miss <= largest && !factorBetween(rules, miss, from)) ?? misses[0];
  return [...legal, { from, to, factor: '' }];
}
