import { Limit } from '../engine/maze.ts';
import { UsageError } from '../text/errors.ts';
import { quote } from '../text/quote.ts';

export interface Size {
  width: number;
  height: number;
}

export const SIZE_RANGE = `${Limit.SmallestSide}x${Limit.SmallestSide} to ${Limit.LargestSide}x${Limit.LargestSide}`;

export function isBoardSize({ width, height }: Size): boolean {
  return [width, height].every((side) => side >= Limit.SmallestSide && side <= Limit.LargestSide);
}

export function sizeText({ width, height }: Size): string {
  return `${width}x${height}`;
}

/** Reads one of the program's own lists, such as "3x3 4x5". */
export function sizesIn(list: string): Size[] {
  return list.split(' ').map((size) => {
    const [width, height] = size.split('x').map(Number);
    return { width, height };
  });
}

export function parseSize(text: string): Size {
  const match = /^(\d+)\s*[x×*,]\s*(\d+)$/i.exec(text.trim());
  if (!match) throw new UsageError(`${quote(text)} is not a size. Write the width first, like 12x16.`);
  const size = { width: Number(match[1]), height: Number(match[2]) };
  if (!isBoardSize(size))
    throw new UsageError(`Boards go from ${SIZE_RANGE}, so ${quote(text)} cannot be used.`);
  return size;
}
