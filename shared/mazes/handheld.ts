import { type Grid, Limit } from '../engine/maze.ts';
import { Amount, amountOf } from '../engine/rules.ts';

/** What fits the line under the maze. */
const MOST_FACTORS = 10;

export interface Misfit {
  /** A number on the board, the count of factors, or the amount of one. */
  what: 'number' | 'factors' | 'amount';
  found: number;
  most: number;
}

/** Why the handheld cannot take this maze as a fixed one, or nothing if it can. */
export function misfitOnHandheld({ cells, rules }: Grid): Misfit | undefined {
  const factors = rules.split(' ');
  const limits: Misfit[] = [
    { what: 'number', found: Math.max(...cells), most: Limit.LargestNumber },
    { what: 'factors', found: factors.length, most: MOST_FACTORS },
    { what: 'amount', found: Math.max(...factors.map(amountOf)), most: Amount.Largest },
  ];
  return limits.find(({ found, most }) => found > most);
}
