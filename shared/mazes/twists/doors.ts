/** Chooses where a maze's doors stand. A door is always on the way in to its cell, so it cuts nothing off. */
import type { Maze } from '../../engine/maze.ts';
import { amountOf, factorBetween, isTimesOrDivide } from '../../engine/rules.ts';
import { type Fact, factOf, pairOf } from '../facts.ts';
import { highest, sideCells } from './branches.ts';
import type { Door } from './twist.ts';

interface Step extends Door {
  /** Steps from the route. */
  depth: number;
  fact?: Fact;
  /** Doors that ask the same have the same sum: 8 × 7 and 56 ÷ 7 do, and so do 8 + 7 and 15 − 7. */
  sum: string;
  /** The player has just come from the answer. */
  isEcho: boolean;
}

const STEPS_A_DOOR = 2.5;
const MOST_ON_ROUTE = 8;
/** A board of 7x9 or more has at least this many doors on its route, and a smaller one has at least one. */
const LARGE = { cells: 63, doors: 4 };
/** How hard each number from 1 to 12 makes a fact. */
const HARDNESS = [0, 0, 2, 4, 5, 3, 7, 9, 8, 7, 1, 3, 7];
const HARD = 7;

const enum Points {
  /** Both of its numbers are hard. */
  HardFact = 60,
  /** A route asks twice for the facts that its maze was made to practise. */
  AskedTwice = 20,
  CrossesTen = 5,
  Echo = -10,
  /** For each step from the route, as few players go far from it. */
  Depth = -8,
  SumHasADoor = -100,
}

function stepOf({ cells, rules }: Maze, before: number, from: number, cell: number, depth: number): Step {
  const factor = factorBetween(rules, cells[from], cells[cell]);
  const fact = factOf(cells[from], factor);
  const sum = fact ?? `${Math.min(cells[from], cells[cell])} ${amountOf(factor)}`;
  return { from, cell, factor, depth, fact, sum, isEcho: cells[before] === cells[cell] };
}

function pointsOf({ cells }: Maze, step: Step, route: Step[]): number {
  const { from, cell, factor, depth, fact, sum, isEcho } = step;
  const forPlace = depth * Points.Depth + (isEcho ? Points.Echo : 0);
  if (!fact) {
    const crosses = (cells[from] % 10) + (amountOf(factor) % 10) * (cells[cell] > cells[from] ? 1 : -1);
    return forPlace + Math.min(amountOf(factor), 10) + (crosses < 0 || crosses > 10 ? Points.CrossesTen : 0);
  }
  const [one, other] = pairOf(fact).map((number) => HARDNESS[number]);
  const isAskedTwice = one && route.filter((each) => each.sum === sum).length > 1;
  return (
    forPlace +
    one +
    other +
    (Math.min(one, other) >= HARD ? Points.HardFact : 0) +
    (isAskedTwice ? Points.AskedTwice : 0)
  );
}

/** No door stands straight behind another, where one wrong answer on paper would spoil two. */
function areApart(one: Door, other: Door): boolean {
  return one.cell !== other.cell && one.cell !== other.from && one.from !== other.cell;
}

/** Nothing if there is no room for enough on the route, and for half as many off it. */
export function doorsOf(maze: Maze): Door[] | undefined {
  const { route, cells } = maze;
  // The goal shows its flag, and so has no door.
  const onRoute = Array.from(route.slice(1, -1), (cell, at) =>
    stepOf(maze, route[at - 1], route[at], cell, 0),
  );
  const offRoute = sideCells(maze).map(({ from, cell, depth }) => stepOf(maze, -1, from, cell, depth));
  const points = new Map([...onRoute, ...offRoute].map((step) => [step, pointsOf(maze, step, onRoute)]));
  const least = cells.length >= LARGE.cells ? LARGE.doors : 1;
  const most = Math.max(least, Math.min(MOST_ON_ROUTE, Math.round(route.length / STEPS_A_DOOR)));

  /** Plus and minus get a door only where times and divide are used up, and only if `mayAdd`. */
  function placed(count: number, mayAdd: boolean): Step[] | undefined {
    const doors: Step[] = [];
    // A door off the route may repeat one on it. Otherwise it would get the easy sums, and be known by that.
    const score = (step: Step): number =>
      points.get(step)! +
      doors.filter(({ sum, depth }) => sum === step.sum && !depth === !step.depth).length *
        Points.SumHasADoor;
    while (doors.length < count + Math.ceil(count / 2)) {
      const free = (doors.length < count ? onRoute : offRoute).filter((step) =>
        doors.every((door) => areApart(door, step)),
      );
      const times = free.filter(({ factor }) => isTimesOrDivide(factor));
      const door = highest(times.length || !mayAdd ? times : free, score);
      if (!door) return undefined;
      doors.push(door);
    }
    return doors;
  }
  for (const mayAdd of [false, true]) {
    for (let count = most; count >= least; count--) {
      const doors = placed(count, mayAdd)?.map(({ from, cell, factor }) => ({ from, cell, factor }));
      if (doors) return doors.sort((one, other) => one.cell - other.cell);
    }
  }
  return undefined;
}
