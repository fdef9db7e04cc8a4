/** A player's right and wrong steps, by operation and factor, and which of those give trouble now. */
import { type Bytes, numberAt, overwritten, packNumbers } from '../engine/bytes.ts';
import { isStruggle, rightStepsIn, wasTrying } from '../engine/effort.ts';
import { type Game, Tally } from '../engine/game.ts';
import { Key, type Saves, Slot, keyOf } from './keys.ts';
import { load, store } from './log.ts';
import { Amount, OPERATIONS, amountOf } from '../engine/rules.ts';

/** Two numbers for each amount: the right steps, then the wrong ones above a byte of trouble. */
export const SUM_BYTES = 6;

/** A slip adds to a factor's trouble and each right step takes 1 off, so it grows past one slip in nine. */
export const Trouble = { PerSlip: 8, Tricky: 14, Most: 24 };

/** Left for the time and the stars, which are written next and are dearer. */
const SPARE_UNITS = 20;

export interface Sum {
  factor: string;
  right: number;
  wrong: number;
  trouble: number;
}

function sumsKey(saves: Saves, operation: number): number {
  return keyOf(saves, Slot.FirstSums + operation);
}

function sumIn(payload: Bytes, factor: string): Sum {
  const place = amountOf(factor) * 2 - 2;
  const faults = numberAt(payload, place + 1);
  return { factor, right: numberAt(payload, place), wrong: faults >> 8, trouble: faults & 255 };
}

export function strugglesOf(saves: Saves): number {
  return numberAt(load(saves, Key.FirstStruggles + saves.player), 0);
}

/** Takes a game as it ends, finished or not. */
export function learnFrom(saves: Saves, game: Game): void {
  if (isStruggle(game.slips, rightStepsIn(game)))
    store(saves, Key.FirstStruggles + saves.player, packNumbers([strugglesOf(saves) + 1]), SPARE_UNITS);
  if (!wasTrying(game)) return;
  OPERATIONS.split('').forEach((sign, operation) => {
    let payload = load(saves, sumsKey(saves, operation));
    game.factors.forEach((factor, place) => {
      if (factor[0] !== sign) return;
      const right = game.tally[place];
      const wrong = game.tally[Tally.FirstWrong + place];
      const sum = sumIn(payload, factor);
      const trouble = Math.max(0, Math.min(Trouble.Most, sum.trouble + wrong * Trouble.PerSlip - right));
      const numbers = [sum.right + right, ((sum.wrong + wrong) << 8) | trouble];
      payload = overwritten(payload, (amountOf(factor) - 1) * SUM_BYTES, packNumbers(numbers));
    });
    store(saves, sumsKey(saves, operation), payload, SPARE_UNITS);
  });
}

/** The sums with at least this much trouble, in the order of the operations and amounts. */
export function sumsOf(saves: Saves, leastTrouble: number): Sum[] {
  const sums: Sum[] = [];
  OPERATIONS.split('').forEach((sign, operation) => {
    const payload = load(saves, sumsKey(saves, operation)).substr(0, Amount.Largest * SUM_BYTES);
    for (let amount = 1; amount * SUM_BYTES <= payload.length; amount++)
      if (payload.charCodeAt(amount * SUM_BYTES - 3) >= leastTrouble)
        sums.push(sumIn(payload, sign + amount));
  });
  return sums;
}

/** The weakest first. */
export function trickyFactors(saves: Saves): string[] {
  'packed';
  return sumsOf(saves, Trouble.Tricky)
    .sort((a, b) => b.trouble - a.trouble || (a.factor < b.factor ? 1 : -1))
    .map((sum) => sum.factor);
}
