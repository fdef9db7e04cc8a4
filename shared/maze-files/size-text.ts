import { Limit } from '../engine/maze.ts';
import type { Size } from '../mazes/size.ts';
import { UsageError } from '../text/errors.ts';
import { quote } from '../text/quote.ts';

export const SIZE_RANGE = `${Limit.SmallestSide}x${Limit.SmallestSide} to ${Limit.LargestSide}x${Limit.LargestSide}`;

export function isBoardSize({ width, height }: Size): boolean {
  return [width, height].every((side) => side >= Limit.SmallestSide && side <= Limit.LargestSide);
}

export function parseSize(text: string): Size {
  const match = /^(\d+)\s*[x×*,]\s*(\d+)$/i.exec(text.trim());
  if (!match) throw new UsageError(`${quote(text)} is not a size. Write the width first, like 12x16.`);
  const size = { width: Number(match[1]), height: Number(match[2]) };
  if (!isBoardSize(size))
    throw new UsageError(`Boards go from ${SIZE_RANGE}, so ${quote(text)} cannot be used.`);
  return size;
}
