/**
 * Counts a game's steps by what they ask of a child. Times and divide count by fact, "7x8", the smaller number
 * first. Plus and minus count by factor: "+4", or "+4c" where a ten is crossed.
 */
import { factorTo } from '../engine/game.ts';
import { type Maze, neighbour } from '../engine/maze.ts';
import { Amount, amountOf, isTimesOrDivide } from '../engine/rules.ts';
import { nearestFactor, resultOf } from '../engine/slip.ts';
import type { Steps } from './journal.ts';

export const CROSSING = 'c';

export function factName(a: number, b: number): string {
  return a < b ? `${a}x${b}` : `${b}x${a}`;
}

/** Whether a key is one of the 12x12 grid's. */
export function isFact(key: string): boolean {
  return /^([1-9]|1[0-2])x([1-9]|1[0-2])$/.test(key);
}

/** "" for a product or a quotient that is in no table. */
function keyOf(from: number, factor: string): string {
  const amount = amountOf(factor);
  const smaller = Math.min(from, resultOf(from, factor));
  if (!isTimesOrDivide(factor)) return factor + ((smaller % 10) + (amount % 10) > 10 ? CROSSING : '');
  return smaller && smaller % 1 === 0 && smaller <= Amount.Largest ? factName(smaller, amount) : '';
}

/** Whether a child who does not know this sum could take that number for its answer. */
function isNear(from: number, factor: string, value: number): boolean {
  return Math.abs(resultOf(from, factor) - value) <= (factor[0] === 'x' ? amountOf(factor) : 2);
}

function neighboursOf(maze: Maze, cell: number): number[] {
  return [0, 1, 2, 3].map((direction) => neighbour(maze, cell, direction)).filter((next) => next >= 0);
}

/** The refused neighbours that could be taken for the answer. A step with none can be guessed by its size. */
export function rivalsOf(maze: Maze, cell: number, factor: string): number[] {
  return neighboursOf(maze, cell).filter(
    (next) => !factorTo(maze, cell, next) && isNear(maze.cells[cell], factor, maze.cells[next]),
  );
}

/** The sum that a refused step was most likely a try at: one that leads on from here, or else the nearest. */
export function factorMeant(maze: Maze, from: number, to: number): string {
  const [here, there] = [maze.cells[from], maze.cells[to]];
  const behind = maze.route[maze.route.indexOf(from) - 1];
  const rivalled = neighboursOf(maze, from)
    .map((next) => (next === behind ? '' : factorTo(maze, from, next)))
    .filter((factor) => factor && isNear(here, factor, there));
  return nearestFactor(rivalled.length ? rivalled : maze.rules.split(' '), here, there);
}

/**
 * Takes a step onto a new cell with its factor, or the first slip from a cell with "". A fact's third number
 * is how many of its right steps had a rival.
 */
export function countStep(facts: Steps, maze: Maze, from: number, to: number, factor: string): void {
  const meant = factor || factorMeant(maze, from, to);
  const key = keyOf(maze.cells[from], meant);
  // A push far from any answer says nothing of a fact.
  if (!key || (isFact(key) && !isNear(maze.cells[from], meant, maze.cells[to]))) return;
  const counts = (facts[key] ??= isFact(key) ? [0, 0, 0] : [0, 0]);
  counts[factor ? 0 : 1]++;
  if (factor && isFact(key) && rivalsOf(maze, from, factor).length) counts[2]++;
}
