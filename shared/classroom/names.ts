/** The least of each name that lets a child find it, since anyone with the class link can read it. */
import type { Listed } from './class.ts';

const LONGEST_INITIAL = 3;
const LONGEST_FIRST_NAME = 30;

const isInCapitals = (word: string): boolean => /^[^\p{Ll}]*\p{Lu}{2}[^\p{Ll}]*$/u.test(word);

/** Registers write "Lopez, Ana", and French ones "LOPEZ Ana". */
export function partsOf({ name, first, last = '' }: Listed): { first: string; last: string } {
  if (first) return { first, last };
  const plain = name.replace(/\s*\(.*\)$/, '');
  const [beforeComma, afterComma] = plain.split(/\s*,\s*/);
  if (afterComma) return { first: afterComma.split(' ')[0], last: beforeComma };
  const words = plain.split(' ');
  const given = words.findIndex((word) => !isInCapitals(word));
  // "TJ Holt" is initials and a surname, which must not be shown.
  if (given > 0 && words.slice(0, given).join('').length > 2)
    return { first: words[given], last: words.slice(0, given).join(' ') };
  return { first: words[0], last: words.slice(1).join(' ') };
}

/** From the shortest to the most telling. None holds a whole surname. */
function choicesFor(child: Listed): string[] {
  const parts = partsOf(child);
  const first = Array.from(parts.first).slice(0, LONGEST_FIRST_NAME).join('');
  const last = Array.from(parts.last.replace(/[^\p{L}]/gu, ''));
  const longest = Math.min(LONGEST_INITIAL, Math.max(1, last.length - 1), last.length);
  return [first, ...Array.from({ length: longest }, (_, n) => `${first} ${last.slice(0, n + 1).join('')}.`)];
}

/** Children whom no initial tells apart get their numbers too. */
export function shortNames(children: (Listed & { number: number })[]): string[] {
  const choices = children.map(choicesFor);
  const isUnique = (choice: string): boolean =>
    choices.filter((others) => others.some((other) => other.toLowerCase() === choice.toLowerCase()))
      .length === 1;
  return choices.map((own, place) =>
    (own.find(isUnique) ?? `${own[1] ?? own[0]} ${children[place].number}`).trim(),
  );
}
