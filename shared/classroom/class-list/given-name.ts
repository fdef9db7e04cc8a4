/** Which part of a name may go into a class's link, where anyone who has the link can read it. */
import type { Name, NameCells } from './names.ts';
import { isInCapitals, mostly } from './shapes.ts';
import { hasTitleWords } from './vocabulary.ts';

/** Letters, with the marks that names have, and perhaps an initial's dot or a namesake's number at the end. */
const PLAIN = /^[\p{L}\p{M}]+(?:(?:[ '’ʼ-]|\. )[\p{L}\p{M}]+)*\.?(?: \d{1,3})?$/u;
/** These scripts put the surname first, or no space after it. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]/u;

/** A house number looks like the number of a row, so it is gone by now. */
const STREET =
  / (?:street|st|road|rd|avenue|ave|drive|crescent)\.?$|^(?:rue|calle|avenida) |stra(?:ß|ss)e\b/i;

const hasComma = (whole: string): boolean => whole.includes(',');
const hasCapitalWord = (whole: string): boolean =>
  !isInCapitals(whole) && whole.split(/[ ,]/).some((word) => word.length > 2 && isInCapitals(word));

export interface ListStyle {
  /**
   * Whether the name's columns have headings that are understood, have none, or have strange ones. French
   * lists head whole names and bare surnames alike with "Nom", which leaves the order `unsaid`.
   */
  headings: 'known' | 'none' | 'unsaid' | 'unknown';
  usesCommas: boolean;
  usesCapitals: boolean;
}

/** "Holt, Mira" and "HOLT Mira" are trusted only where most of the list is written so: elsewhere they hold a remark. */
export function styleOf(
  rows: NameCells[],
  headings: ListStyle['headings'],
  isSurnameFirst: boolean,
): ListStyle {
  const wholes = rows.map(({ full }) => full);
  const isUsual = (trait: (whole: string) => boolean): boolean =>
    wholes.filter(trait).length * 2 > wholes.length;
  const [usesCommas, usesCapitals] = [isUsual(hasComma), isUsual(hasCapitalWord)];
  // With no heading to say so, "Owen Pike, Asthma" is more likely than a class of double surnames.
  const haveRemarks = mostly(rows, ({ full, first, last }) =>
    full ? /\S \S.*,/.test(full) : isSurnameFirst && !!first && last.includes(' '),
  );
  const isInDoubt = headings === 'unsaid' ? !usesCommas && !usesCapitals : headings === 'none' && haveRemarks;
  return { headings: isInDoubt ? 'unknown' : headings, usesCommas, usesCapitals };
}

function isPlainWhole(whole: string, { usesCommas, usesCapitals }: ListStyle): boolean {
  const parts = whole.split(/ ?, ?/);
  const isRunTogether = !/[ ,]/.test(whole) && /\p{Ll}{2}\p{Lu}/u.test(whole);
  return (
    parts.length <= (usesCommas ? 2 : 1) &&
    parts.every((part) => PLAIN.test(part)) &&
    (usesCapitals || !hasCapitalWord(whole)) &&
    !UNSPACED.test(whole) &&
    !isRunTogether
  );
}

/** Nothing where there is a doubt, and the teacher is then asked. */
export function givenName(
  cells: NameCells,
  { name, first, last }: Name,
  style: ListStyle,
): string | undefined {
  const hasOwnColumn = cells.first === first && !!last;
  const isPlain = hasOwnColumn
    ? PLAIN.test(first) && (style.headings === 'known' || !UNSPACED.test(first))
    : isPlainWhole(cells.first || cells.full, style);
  const isParticle = /^\p{Ll}/u.test(first) && /\p{Lu}/u.test(name);
  if (style.headings === 'unknown' || !isPlain || isParticle || hasTitleWords(name) || STREET.test(name))
    return undefined;
  // A second word may be the surname, unless the surname is known to stand elsewhere.
  const isBounded = hasOwnColumn ? style.headings === 'known' : !!last;
  const given = isBounded ? first : first.split(' ')[0];
  return given.replace('.', '').length > 1 || UNSPACED.test(given) ? given || undefined : undefined;
}
