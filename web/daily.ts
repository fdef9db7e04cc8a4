import { encodeRecipe } from '../shared/engine/code.ts';
import { Level, levelRecipe } from '../shared/engine/recipe.ts';
import { DAY_MS } from '../shared/text/dates.ts';

/** Frozen: a date must give the same maze in every release. With no common factor, no seed comes twice. */
const SEEDS = 923_521;
const STRIDE = 570_767;
const TOUGH_TABLES = ['3-4-8', '6-7-9', '4-6-12', '7-8-9', '6-8-11'];

/** Days from 1970 to this date in the player's own calendar, whatever the time zone. */
export function dayOf(date: Date): number {
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
}

export const today = (): number => dayOf(new Date());

function seedOf(day: number): number {
  return (Math.abs(day) * STRIDE) % SEEDS;
}

export function dailyCode(day: number): string {
  return encodeRecipe(levelRecipe(Level.Easy, seedOf(day)));
}

type DailyOrder = ({ code: string } | { name: string; seed: number }) & { daily: number };

/** Any strength but "gentle" and "tough" is the easy one. */
export function dailyOrder(daily: number, strength?: string): DailyOrder {
  if (strength !== 'gentle' && strength !== 'tough') return { code: dailyCode(daily), daily };
  const tables = TOUGH_TABLES[Math.abs(daily) % TOUGH_TABLES.length];
  return { name: strength === 'gentle' ? 'within-10' : `times-${tables}`, seed: seedOf(daily), daily };
}

/** Days in a row. A streak lives until a whole day has been missed. */
export function streakOn(day: number, finished: number[]): number {
  const last = finished.includes(day) ? day : day - 1;
  let length = 0;
  while (finished.includes(last - length)) length++;
  return length;
}

/** The days whose mazes keep a streak. Yesterday counts, for a link that is opened past midnight. */
export function recentDays(): number[] {
  const day = today();
  return [day, day - 1];
}

/** The recent day whose easy maze has this code. */
export function dayWithCode(code: string): number | undefined {
  return recentDays().find((day) => dailyCode(day) === code);
}
