/** Dates are YYYY-MM-DD, and are reckoned in UTC so that no time zone moves them. */
import type { Layout } from '../shared/packs/layout.ts';

const WEEKEND = [0, 6];
const formats = new Map<string, Intl.DateTimeFormat>();

/** Day 1 is the given date. Later days pass over Saturday and Sunday. */
export function schoolDate(first: string, day: number, { lang, paper }: Layout): string {
  const date = new Date(first);
  for (let left = day - 1; left > 0;) {
    date.setUTCDate(date.getUTCDate() + 1);
    if (!WEEKEND.includes(date.getUTCDay())) left--;
  }
  // Where Letter paper is used, the month comes first.
  const locale = lang === 'en' ? (paper === 'letter' ? 'en-US' : 'en-GB') : lang;
  if (!formats.has(locale))
    formats.set(locale, new Intl.DateTimeFormat(locale, { dateStyle: 'long', timeZone: 'UTC' }));
  return formats.get(locale)!.format(date);
}
