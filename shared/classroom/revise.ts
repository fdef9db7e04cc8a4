/** Every edit of a class ends here, so that links can be put in order and two copies of the class can be merged. */
import { type Class, WHOLE_CLASS, partsOf } from './class.ts';
import { labelled } from './labels.ts';
import { withWork } from './set-work.ts';

/** The teacher's clock: in ms, and as a day of their own calendar. */
export interface Moment {
  now: number;
  today: number;
}

const WORKED_OUT = new Set(['at', 'label', 'isNamesake']);

function contentOf(item: object | undefined): string {
  const fields = Object.entries(item ?? {}).filter(([key, value]) => value && !WORKED_OUT.has(key));
  return JSON.stringify(fields.sort(([a], [b]) => a.localeCompare(b)));
}

function stamped<Item extends { at: number }>(item: Item, old: Item | undefined, stamp: number): Item {
  return { ...item, at: old && contentOf(old) === contentOf(item) ? old.at : stamp };
}

export function nextStamp(last: number, { now }: Moment): number {
  return Math.max(now, last + 1);
}

/** To undo is to revise a class into an earlier state of itself. Numbers and parts that were given out stay known. */
export function revised(before: Class, after: Class, moment: Moment): Class {
  const stamp = nextStamp(before.stamp, moment);
  const old = new Map(before.pupils.map((pupil) => [pupil.id, pupil]));
  const pupils = after.pupils.map((pupil) => stamped(pupil, old.get(pupil.id), stamp));
  const settings = Object.fromEntries(
    Object.entries(after.settings).map(([key, setting]) => [
      key,
      stamped(setting, before.settings[key], stamp),
    ]),
  );
  const known = { ...after.known };
  for (const id in before.known) known[id] ??= { ...before.known[id], countsFor: undefined };
  for (const key in settings)
    for (const { id, work } of partsOf(after, key)) known[id] ??= { work, from: moment.today };
  const lastNumber = Math.max(before.lastNumber, after.lastNumber);
  return { ...after, stamp, pupils: labelled({ ...after, pupils }), settings, known, lastNumber };
}

export function newClass(id: string, name: string, moment: Moment): Class {
  const table = { pupils: [], lastNumber: 0, erased: [], hidesNames: false };
  const empty: Class = { id, name, stamp: 0, ...table, settings: { '': { parts: [], at: 0 } }, known: {} };
  return revised(empty, withWork(empty, WHOLE_CLASS, 0, 'easy'), moment);
}
