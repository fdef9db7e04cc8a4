import { dailyCode, dayOf } from '../daily.ts';
import { Shelf } from './shelf.ts';

const shelf = new Shelf<{ days: number[] }>('daily', ({ days }) => Array.isArray(days));

/** The days whose maze was finished in this browser. */
export function finishedDays(): number[] {
  return shelf.read()?.days ?? [];
}

/** The day whose maze has this code. Yesterday counts, for a game that went on past midnight. */
export function dayWithCode(code: string | undefined): number | undefined {
  const today = dayOf(new Date());
  return [today, today - 1].find((day) => dailyCode(day) === code);
}

export function noteFinish(code: string | undefined): void {
  const day = dayWithCode(code);
  if (day !== undefined && !finishedDays().includes(day)) shelf.write({ days: [...finishedDays(), day] });
}
