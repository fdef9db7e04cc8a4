/** Scores the mazes of a topic's seeds, so that the path can take one that follows well on the last. */
import type { Maze } from '../engine/maze.ts';
import { amountOf } from '../engine/rules.ts';
import type { GameEntry } from '../journal/journal.ts';
import { stepsIn } from '../journal/steps.ts';
import { sumOfStep } from '../journal/sum-meant.ts';
import { type Fact, factOf, pairOf } from '../mazes/facts.ts';
import type { MadeMaze } from '../mazes/recipes.ts';
import type { TwistedMaze } from '../mazes/twists/twist.ts';

const MOST_GROWTH = 1.5;
const LONGEST_SHARED_RUN = 5;
/** By how many tables a maze has. A table's first maze is mostly recital, so the mixes of two must make up for it. */
const MOST_RECITAL = [1, 0.6, 0.05, 0.3];
/** A review must ask its facts, however they lie. */
const MOST_RECITAL_OF_FACTS = [1, 1, 0.25, 1];
const NUMBERS_IN_MIND = 3;
const SLOW_FACTS_A_MAZE = 3;
/** What a step too many costs. Recital, and a slow fact that gets no door, only count among mazes that break no rule. */
const Cost = { Growth: 10, SharedRun: 1, Wish: 0.01 };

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
    sum: sumOfStep(maze, maze.route[step], to),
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

/** For each fact on the route, whether its product is within one entry of one of the table that was just seen. */
export function recitalIn(maze: Maze): boolean[] {
  return sumsOnRoute(maze).flatMap(({ from, sum }, place, route) => {
    const table = amountOf(sum);
    const product = sum[0] === 'x' ? from * table : from;
    const seen = route.slice(Math.max(0, place - NUMBERS_IN_MIND), place).map((step) => step.from);
    return factOf(from, sum) ? seen.some((one) => one % table === 0 && Math.abs(one - product) <= table) : [];
  });
}

/** In a maze with doors, how many more of its tables' slow facts could have one on the route. */
function doorsLacking(maze: TwistedMaze, tables: number[], late: Fact[]): number {
  const doors = maze.doors?.filter(({ cell }) => maze.route.includes(cell));
  const asked = doors?.map(({ from, factor }) => factOf(maze.cells[from], factor));
  const wanted = late.filter((fact) => pairOf(fact).some((side) => tables.includes(side)));
  return asked ? wanted.slice(0, SLOW_FACTS_A_MAZE).filter((fact) => !asked.includes(fact)).length : 0;
}

export function penaltyFor(last: GameEntry | undefined, late: Fact[]): (made: MadeMaze) => number {
  return ({ maze, level = '' }) => {
    const route = sumsOnRoute(maze);
    const tables = (maze.rules.match(/x\d+/g) ?? []).map(amountOf);
    const recital = recitalIn(maze);
    const mostRecital = (level.startsWith('facts') ? MOST_RECITAL_OF_FACTS : MOST_RECITAL)[tables.length];
    const shared = last && tables.length ? sharedRun(route, stepsIn(last)) : 0;
    return (
      Cost.Growth * Math.max(0, route.length - longestAfter(last)) +
      Cost.SharedRun * Math.max(0, shared - LONGEST_SHARED_RUN) +
      Cost.Wish * Math.max(0, recital.filter(Boolean).length - Math.floor(mostRecital * recital.length)) +
      Cost.Wish * doorsLacking(maze, tables, late)
    );
  };
}
