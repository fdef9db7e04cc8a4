/** What was played, as data. A title is only ever made from it, for the records that `times` and `progress` list. */
import type { Kind, Played } from './journal.ts';

/** The names of what is no level and no topic. The first four are a handheld's too. */
export const KindName = {
  Figure1: '1984',
  Own: 'My maze',
  Random: 'random',
  Tricky: 'tricky',
  Check: 'check',
};

/** Such as "easy", "table-7 6x8", "+4 -2, 6x8" or "random + - one-way", as a handheld has them. */
export function titleOfKind({ name, sums, isOneWay, print, size }: Kind): string {
  const words = [name, sums, isOneWay && 'one-way', print].filter(Boolean).join(' ');
  return size ? `${words}${name ? '' : ','} ${size}` : words;
}

/** Save logs and released entries have only a title, so this is the one place that reads one. */
function kindTitled(title: string): Kind {
  const parts = /^(?:my maze ?(.*)|([a-wyz\d]\S*)? ?(.*?)( one-way)?(?:,? ?\b(\d+x\d+))?)$/s;
  const [, print, name, sums, oneWay, size] = parts.exec(title.toLowerCase())!;
  if (print !== undefined) return { name: KindName.Own, print };
  return { name, sums: sums || undefined, isOneWay: oneWay ? true : undefined, size };
}

export function kindOf({ kind, title = '' }: Pick<Played, 'kind' | 'title'>): Kind {
  return kind ?? kindTitled(title);
}

/** What its times are kept under. Each twist has its own. */
export function recordTitle({ kind, title = '', twist }: Pick<Played, 'kind' | 'title' | 'twist'>): string {
  return (kind ? titleOfKind(kind) : title) + (twist ? `, ${twist}` : '');
}

export function isCheck({ kind }: Pick<Played, 'kind'>): boolean {
  return kind?.name === KindName.Check;
}

/** The first logs wrote titles with a capital. */
export function recordFor<Kept extends { title: string }>(records: Kept[], title: string): Kept | undefined {
  return records.find((record) => record.title.toLowerCase() === title.toLowerCase());
}
