import { UsageError } from '../shared/text/errors.ts';
import { quote } from '../shared/text/quote.ts';

/** A parser for a commander option. `name` is the flag, such as "--seed". */
export function wholeNumber(name: string, min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new UsageError(`${name} takes a whole number from ${min} to ${max}, not ${quote(text)}.`);
  };
}

/** A parser for a commander option that takes one of some lower-case words, in any letter case. */
export function oneOf<Word extends string>(name: string, words: readonly Word[]): (text: string) => Word {
  return (text) => {
    const word = words.find((choice) => choice === text.trim().toLowerCase());
    if (word) return word;
    throw new UsageError(
      `${name} takes ${words.slice(0, -1).join(', ')} or ${words.at(-1)}, not ${quote(text)}.`,
    );
  };
}
