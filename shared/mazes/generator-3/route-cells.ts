/** Draws the cells of a route, before any has a number. */
import type { Dice } from './dice.ts';

/** The cells beside each cell. */
export function sidesOf(width: number, height: number): number[][] {
  return Array.from({ length: width * height }, (_, cell) =>
    [cell - width, cell + width, cell % width ? cell - 1 : -1, (cell + 1) % width ? cell + 1 : -1].filter(
      (side) => side >= 0 && side < width * height,
    ),
  );
}

/** How many rows the route may be ahead of, or behind, an even descent. */
const BAND = 2;
const STEPS_A_MOVE = 30;

/**
 * From the top left to the bottom row in exactly this many moves, or nothing if the search tires. The route never
 * touches itself, so any numbers will do for it, and its cells have free sides for rivals and forks.
 */
export function routeCells(
  sides: number[][],
  width: number,
  moves: number,
  dice: Dice,
): number[] | undefined {
  const lastRow = sides.length / width - 1;
  const route = [0];
  const touches = new Uint8Array(sides.length);
  let steps = moves * STEPS_A_MOVE;
  const extend = (cell: number): boolean => {
    const left = moves - route.length;
    if (left < 0) return true;
    const evenRow = Math.floor((route.length * lastRow) / moves);
    for (const side of sides[cell]) touches[side]++;
    for (const next of dice.shuffled(sides[cell])) {
      const row = Math.floor(next / width);
      const isInBand = Math.abs(row - evenRow) <= BAND && lastRow - row <= left;
      if (!next || next === route.at(-2) || touches[next] > 1 || !isInBand || steps-- <= 0) continue;
      route.push(next);
      if (extend(next)) return true;
      route.pop();
    }
    for (const side of sides[cell]) touches[side]--;
    return false;
  };
  return extend(0) ? route : undefined;
}
