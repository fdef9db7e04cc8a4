import type { Maze } from '../../shared/engine/maze.ts';
import { resultOf } from '../../shared/engine/slip.ts';
import { factorMeant } from '../../shared/journal/facts.ts';
import type { Language } from '../../words/languages.ts';
import { type PageWords, written } from '../words.ts';

/** Such as "7 × 7". A line never breaks within it. */
export function sumText(from: number, factor: string, language: Language): string {
  return written(`${from}\u00a0${factor[0]}\u00a0${factor.slice(1)}`, language);
}

/** Why a step between these cells was refused, such as "7 × 7 = 49, not 56". */
export function whyNot(t: PageWords, language: Language, maze: Maze, [from, to]: [number, number]): string {
  const factor = factorMeant(maze, from, to);
  const result = resultOf(maze.cells[from], factor);
  const sum = sumText(maze.cells[from], factor, language);
  return t(result < 0 || result % 1 ? 'isNot' : 'explanation', { sum, result, to: maze.cells[to] });
}
