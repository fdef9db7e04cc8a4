/** Makes a child's name from its cells, and tells the first name from the surname. */
import { ADDRESS, BULLET, filled, isInCapitals } from './shapes.ts';
import { withoutTags } from './vocabulary.ts';

export interface Name {
  /** As a sheet shows it. */
  name: string;
  first: string;
  last: string;
}

export interface NameCells {
  full: string;
  first: string;
  middle: string;
  last: string;
}

const BRACKETED_ADDRESS = new RegExp(` [<(]?${ADDRESS.source}[>)]?$`);

/** Without a bullet before it, or an address or a separator after it. */
export function bareName(cell: string): string {
  return cell
    .replace(BULLET, '')
    .replace(BRACKETED_ADDRESS, '')
    .replace(/ ?[,;]$/, '')
    .replace(/^"(.*)"$/, '$1');
}

const wordsOf = (text: string): string[] => filled(text.split(/[ ,]/));

/** "Holt, Mira" holds "Mira", but "Mira" does not. */
export function holdsWords(whole: string, part = ''): boolean {
  const [all, some] = [whole, part].map((text) => wordsOf(text.toLowerCase()));
  return some.length > 0 && all.length > some.length && some.every((word) => all.includes(word));
}

/** "Holt, Mira", "HOLT Mira" and "Mira Holt" all have the first name Mira. */
function split(name: string, isSurnameFirst: boolean): Name {
  const [before, after] = name.split(/ ?, ?/);
  if (after) return { name, first: after, last: before };
  const words = wordsOf(name);
  const [capitals, others] = [words.filter(isInCapitals), words.filter((word) => !isInCapitals(word))];
  if (capitals.join('').length > 2 && others.length)
    return { name, first: others.join(' '), last: capitals.join(' ') };
  const first = (isSurnameFirst ? words.pop() : words.shift()) ?? '';
  return { name, first, last: words.join(' ') };
}

export function nameFrom(cells: NameCells, isSurnameFirst: boolean): Name {
  const [full, first, middle, last] = [cells.full, cells.first, cells.middle, cells.last].map(withoutTags);
  // A column for one part may hold the whole name.
  const whole = full || (holdsWords(first, last) ? first : holdsWords(last, first) ? last : '');
  const parts = split(whole, isSurnameFirst);
  const given = first && first !== whole && !holdsWords(first, last || parts.last) ? first : '';
  const family = last === whole ? '' : last;
  if (first && !given && first !== whole) return split(first, false);
  const name = { first: given || parts.first, last: family || parts.last };
  const isAsWhole = whole && filled([given, family]).every((part) => holdsWords(whole, part));
  return { ...name, name: isAsWhole ? whole : filled([name.first, middle, name.last]).join(' ') };
}
