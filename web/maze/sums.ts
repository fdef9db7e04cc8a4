import { resultOf } from '../../shared/engine/slip.ts';
import type { Language } from '../../words/languages.ts';
import { type PageWords, written } from '../words.ts';

/** A wrong answer: the number stood on, the sum that was meant, and the number that was given. */
export interface Slip {
  from: number;
  sum: string;
  answer: number;
}

/** Such as "7 × 7". A line never breaks within it. */
export function sumText(from: number, factor: string, language: Language): string {
  return written(`${from}\u00a0${factor[0]}\u00a0${factor.slice(1)}`, language);
}

/** Such as "7 × 7 = 49, not 56". The result is left out if it is a secret, or no number that a child knows. */
export function whyNot(
  t: PageWords,
  language: Language,
  { from, sum, answer }: Slip,
  isSecret = false,
): string {
  const result = resultOf(from, sum);
  const key = isSecret || result < 0 || result % 1 ? 'isNot' : 'explanation';
  return t(key, { sum: sumText(from, sum, language), result, to: answer });
}
