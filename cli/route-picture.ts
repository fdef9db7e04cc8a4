import { styleText } from 'node:util';
import { type Grid, twoDigits } from '../shared/engine/maze.ts';

export interface Marks {
  goal: number;
  /** Joined by arrows. */
  path: number[];
  /** In parentheses. */
  reached: Set<number>;
}

/** The board as text, under 80 columns for numbers below 100. Colour only adds to what the brackets and arrows say. */
export function routePicture(grid: Grid, { goal, path, reached }: Marks, hasColour: boolean): string {
  const next = new Map(path.map((cell, step) => [cell, path[step + 1]]));
  const arrow = (from: number, to: number, forward: string, back: string): string =>
    next.get(from) === to ? forward : next.get(to) === from ? back : ' ';
  const places = twoDigits(Math.max(...grid.cells)).length;
  const tile = (cell: number): string => {
    const digits = twoDigits(grid.cells[cell]).padStart(places);
    const text = cell === goal ? `[${digits}]` : reached.has(cell) ? `(${digits})` : ` ${digits} `;
    return hasColour ? styleText(cell === goal ? 'inverse' : reached.has(cell) ? 'bold' : 'dim', text) : text;
  };
  const lines: string[] = [];
  for (let start = 0; start < grid.cells.length; start += grid.width) {
    const row = Array.from({ length: grid.width }, (_, column) => start + column);
    if (start)
      lines.push(
        row.map((cell) => `${arrow(cell - grid.width, cell, 'v', '^').padStart(places)}   `).join(''),
      );
    lines.push(
      row.map((cell) => (cell > start ? arrow(cell - 1, cell, '>', '<') : '') + tile(cell)).join(''),
    );
  }
  return lines.map((line) => line.trimEnd()).join('\n');
}
