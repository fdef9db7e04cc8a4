/** Follows each child through edits of the list, so that nobody loses their results or gets another's. */
import { type Listed, type Pupil, type Roster, numbersOf } from './class.ts';

/** A word this long survives a typing mistake. "Leo" and "Lea" are two children. */
const LONG_WORD = 5;

/** Without accents, case, or the "(2)" that marks a namesake. */
function wordsOf(name: string): string[] {
  const plain = name.normalize('NFD').replace(/\p{M}|\(\d+\)$/gu, '');
  return plain.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}

/** How many letters of the longer word lie between the start and the end that the two share. */
function difference(a: string, b: string): number {
  const shorter = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shorter && a[start] === b[start]) start++;
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end++;
  return Math.max(a.length, b.length) - start - end;
}

function isSameWord(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  if (a === b || /\d/.test(a + b)) return a === b;
  const isMistyped = difference(a, b) === 1 && (long.length >= LONG_WORD || short.length < long.length);
  return isMistyped || (short.length > 2 && long.startsWith(short));
}

/** Corrected, lengthened or shortened. A new surname may be a new child, so that is left to the teacher. */
function isRespelt(a: Listed, b: Listed): boolean {
  const [few, many] = [a, b].map(({ name }) => wordsOf(name)).sort((x, y) => x.length - y.length);
  const [first, other] = [a, b].map((child) => wordsOf(child.first)[0] ?? '');
  const isIn = (word: string): boolean =>
    many.some((candidate) => isSameWord(word, candidate) || (/^\D$/.test(word) && candidate[0] === word));
  return few.length > 0 && isSameWord(first, other) && few.every(isIn);
}

const keyOf = ({ name }: Listed): string => wordsOf(name).sort().join(' ');

/** The surest first. Namesakes are told apart by their groups, and then by their order. */
const MATCHES: ((pupil: Pupil, child: Listed) => boolean)[] = [
  (pupil, child) => !pupil.hasLeft && pupil.name === child.name && pupil.group === child.group,
  (pupil, child) => keyOf(pupil) === keyOf(child) && pupil.group === child.group,
  (pupil, child) => keyOf(pupil) === keyOf(child),
];

/** The roster for this list. Whoever is missing from it has left, and comes back if they are listed again. */
export function enrolled(roster: Roster, list: Listed[]): Roster {
  const free = new Set(roster.pupils);
  const found: (Pupil | undefined)[] = list.map(() => undefined);
  const take = (place: number, pupil: Pupil | undefined): void => {
    found[place] = pupil;
    if (pupil) free.delete(pupil);
  };
  const open = (): [number, Listed][] => [...list.entries()].filter(([place]) => !found[place]);
  for (const matches of MATCHES)
    for (const [place, child] of open())
      take(
        place,
        [...free].find((pupil) => matches(pupil, child)),
      );
  const pairs = open().flatMap(([place, child]) =>
    [...free].filter((pupil) => !pupil.hasLeft && isRespelt(pupil, child)).map((pupil) => ({ place, pupil })),
  );
  for (const pair of pairs)
    if (!pairs.some((other) => other !== pair && (other.place === pair.place || other.pupil === pair.pupil)))
      take(pair.place, pair.pupil);

  let { lastNumber } = roster;
  const listed = list.map(({ name, first, last, group, level }, place): Pupil => {
    const { number = ++lastNumber, formerly } = found[place] ?? {};
    return { number, name, first, last, group, level, formerly };
  });
  return {
    pupils: [...listed, ...[...free].map((pupil): Pupil => ({ ...pupil, hasLeft: true }))],
    lastNumber,
  };
}

/** Says that a child who seems to have left is on the list under another name. */
export function joined({ pupils, lastNumber }: Roster, left: Pupil, number: number): Roster {
  const join = (pupil: Pupil): Pupil =>
    pupil.number === number ? { ...pupil, formerly: [...(pupil.formerly ?? []), ...numbersOf(left)] } : pupil;
  return { pupils: pupils.filter((pupil) => pupil.number !== left.number).map(join), lastNumber };
}

/** Says that what was taken for a new spelling of this child's name is another child. */
export function parted(roster: Roster, before: Pupil): Roster {
  const lastNumber = roster.lastNumber + 1;
  const pupils = roster.pupils.map((pupil) =>
    pupil.number === before.number ? { ...pupil, number: lastNumber, formerly: undefined } : pupil,
  );
  return { pupils: [...pupils, { ...before, hasLeft: true }], lastNumber };
}

/** Children whose names differ between two states of a roster. */
export function renamed(before: Roster, after: Roster): { was: Pupil; now: Pupil }[] {
  return after.pupils.flatMap((now) => {
    const was = before.pupils.find(({ number }) => number === now.number);
    return was && keyOf(was) !== keyOf(now) ? [{ was, now }] : [];
  });
}
