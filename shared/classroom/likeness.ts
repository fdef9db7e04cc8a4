/** Whether two names are alike enough to ask the teacher about. Likeness alone never makes two children one. */

/** Without case, width or the accents of Latin letters. */
export function plain(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();
}

const wordsOf = (name: string): string[] => plain(name).match(/[\p{L}\p{M}\d]+/gu) ?? [];

/** How many letters of the longer word lie between the start and the end that the two share. */
function difference(a: string, b: string): number {
  const shorter = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shorter && a[start] === b[start]) start++;
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end++;
  return Math.max(a.length, b.length) - start - end;
}

/** The same, mistyped, or a short form. Initials and prefixes such as "de" say too little. */
function areLikeWords(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  return short.length > 2 && (long.startsWith(short) || difference(a, b) <= (short.length > 4 ? 2 : 1));
}

export function areAlike(a: string, b: string): boolean {
  const [some, others] = [wordsOf(a), wordsOf(b)];
  return some[0] === others[0] || some.some((word) => others.some((other) => areLikeWords(word, other)));
}
