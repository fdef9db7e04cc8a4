import { OPERATIONS, amountOf } from './rules.ts';

/** It may be a fraction, or below zero. */
export function resultOf(from: number, factor: string): number {
  const amount = amountOf(factor);
  return [from + amount, from - amount, from * amount, from / amount][OPERATIONS.indexOf(factor[0])];
}

/**
 * The factor that a refused step came nearest to. The handheld takes that for the sum that was meant, as it has no
 * room for the journal's better rule.
 */
export function nearestFactor(factors: string[], from: number, to: number): string {
  let nearest = '';
  let least = 1e9;
  factors.forEach((factor) => {
    const miss = Math.abs(resultOf(from, factor) - to);
    if (miss < least) {
      nearest = factor;
      least = miss;
    }
  });
  return nearest;
}
