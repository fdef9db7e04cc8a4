/** The least of each name that lets a child find it, since anyone with the class link can read it. */
import type { Listed } from './class.ts';

const LONGEST_INITIAL = 3;
const LONGEST_FIRST_NAME = 30;

/** From the shortest to the most telling. None holds a whole surname. */
function choicesFor(child: Listed): string[] {
  const first = Array.from(child.first).slice(0, LONGEST_FIRST_NAME).join('');
  const last = Array.from(child.last.replace(/[^\p{L}]/gu, ''));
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
