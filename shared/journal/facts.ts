/**
 * Counts a game's steps by what they ask of a child. Times and divide count by fact, "7x8", the smaller number
 * first. Plus and minus count by factor: "+4", or "+4c" where a ten is crossed.
 */
import { factorTo } from '../engine/game.ts';
import { type Maze, neighbour } from '../engine/maze.ts';
import { amountOf, isTimesOrDivide } from '../engine/rules.ts';
import { nearestFactor, resultOf } from '../engine/slip.ts';
import { factOf, isRival } from '../mazes/facts.ts';
import type { Steps } from './journal.ts';

export const CROSSING = 'c';

/** Whether a key is one of the 12x12 grid's. 1x1 is in no table, so no maze can ask for it. */
export function isFact(key: string): boolean {
  return key !== '1x1' && /^([1-9]|1[0-2])x([1-9]|1[0-2])$/.test(key);
}

/** "" for a product or a quotient that is in no table. */
function keyOf(from: number, factor: string): string {
  if (isTimesOrDivide(factor)) return factOf(from, factor) ?? '';
  const smaller = Math.min(from, resultOf(from, factor));
  return factor + ((smaller % 10) + (amountOf(factor) % 10) > 10 ? CROSSING : '');
}

function neighboursOf(maze: Maze, cell: number): number[] {
  return [0, 1, 2, 3].map((direction) => neighbour(maze, cell, direction)).filter((next) => next >= 0);
}

/** The refused neighbours that could be taken for the answer. A step with none can be guessed by its size. */
export function rivalsOf(maze: Maze, cell: number, factor: string): number[] {
  return neighboursOf(maze, cell).filter((next) =>
    isRival(maze.rules, maze.cells[cell], factor, maze.cells[next]),
  );
}

/** The sum that a refused step was most likely a try at: one that leads on from here, or else the nearest. */
export function factorMeant(maze: Maze, from: number, to: number): string {
  const [here, there] = [maze.cells[from], maze.cells[to]];
  const behind = maze.route[maze.route.indexOf(from) - 1];
  const rivalled = neighboursOf(maze, from)
    .map((next) => (next === behind ? '' : factorTo(maze, from, next)))
    .filter((factor) => factor && isRival(maze.rules, here, factor, there));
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
  if (!key || (!factor && isFact(key) && !isRival(maze.rules, maze.cells[from], meant, maze.cells[to])))
    return;
  const counts = (facts[key] ??= isFact(key) ? [0, 0, 0] : [0, 0]);
  counts[factor ? 0 : 1]++;
  if (factor && isFact(key) && rivalsOf(maze, from, factor).length) counts[2]++;
}
