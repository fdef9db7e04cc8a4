/** Scores the mazes of a topic's seeds, so that the path can take one that follows well on the last. */
import { factorTo } from '../engine/game.ts';
import type { Maze } from '../engine/maze.ts';
import { amountOf } from '../engine/rules.ts';
import type { GameEntry } from '../journal/journal.ts';
import { stepsIn } from '../journal/steps.ts';
import { type Fact, factOf } from '../mazes/facts.ts';
import type { MadeMaze } from '../mazes/recipes.ts';
import type { TwistedMaze } from '../mazes/twists/twist.ts';

const MOST_GROWTH = 1.5;
const LONGEST_SHARED_RUN = 5;
/** In a mix of tables. The first maze of a table is nearly all recital, so these must make up for it. */
const MOST_RECITAL = 0.1;
/** What a step too many costs, against a step of recital or a slow fact that gets no door. */
const Cost = { Growth: 100, SharedRun: 10 };

interface Sum {
  from: number;
  sum: string;
}

/** The most steps that a route may have after this game's. */
export function longestAfter(last: GameEntry | undefined): number {
  return last ? Math.floor((last.length - 1) * MOST_GROWTH) : Infinity;
}

function sumsOnRoute(maze: Maze): Sum[] {
  return Array.from(maze.route.slice(1), (to, step) => ({
    from: maze.cells[maze.route[step]],
    sum: factorTo(maze, maze.route[step], to),
  }));
}

/** The longest run of a route's sums that came in that order before. Slips and side branches may have come between. */
function sharedRun(route: Sum[], before: Sum[]): number {
  const runFrom = (start: number): number => {
    let end = start;
    for (const { from, sum } of before) if (route[end]?.from === from && route[end].sum === sum) end++;
    return end - start;
  };
  return Math.max(...route.map((_, start) => runFrom(start)));
}

/** For each fact on the route, whether its product is within one entry of that of the fact before. */
export function recitalIn(maze: Maze): boolean[] {
  const facts = sumsOnRoute(maze).filter(({ from, sum }) => factOf(from, sum));
  const products = facts.map(({ from, sum }) => (sum[0] === 'x' ? from * amountOf(sum) : from));
  return facts.map(({ sum }, place) => Math.abs(products[place] - products[place - 1]) <= amountOf(sum));
}

/** In a maze with doors, how many of the slow facts have none on the route. */
function doorsLacking(maze: TwistedMaze, late: Fact[]): number {
  const doors = maze.doors?.filter(({ cell }) => maze.route.includes(cell));
  const asked = doors?.map(({ from, factor }) => factOf(maze.cells[from], factor));
  return asked ? late.filter((fact) => !asked.includes(fact)).length : 0;
}

export function penaltyFor(
  last: GameEntry | undefined,
  late: Fact[],
  isMix = false,
): (made: MadeMaze) => number {
  return ({ maze }) => {
    const route = sumsOnRoute(maze);
    const recital = isMix ? recitalIn(maze) : [];
    const shared = last && maze.rules.includes('x') ? sharedRun(route, stepsIn(last)) : 0;
    return (
      Cost.Growth * Math.max(0, route.length - longestAfter(last)) +
      Cost.SharedRun * Math.max(0, shared - LONGEST_SHARED_RUN) +
      Math.max(0, recital.filter(Boolean).length - Math.floor(MOST_RECITAL * recital.length)) +
      doorsLacking(maze, late)
    );
  };
}
