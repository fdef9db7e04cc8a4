/** Version 1 of a stored class, which counted its children and tasks. Their numbers become their ids. */
import { UsageError } from '../text/errors.ts';
import { type Class, type Listed, type Pupil, type Setting, WHOLE_CLASS, groupKey } from './class.ts';
import { fullId } from './ids.ts';
import { imported, matched, readList } from './import.ts';
import { labelled } from './labels.ts';
import { MOST_IN_CLASS } from './limits.ts';
import { newPart } from './set-work.ts';

export interface ClassV1 extends Pick<Class, 'id' | 'name' | 'lastNumber' | 'hidesNames'> {
  list: string;
  overrides: object;
  pupils: (Listed & Pick<Pupil, 'number' | 'formerly' | 'hasLeft'>)[];
  work: string;
  groupWork: Record<string, string>;
  mazes: number;
  tasks: { number: number; work: string; from: number }[];
}

function rowsOf({ list, overrides }: ClassV1): Listed[] {
  try {
    return readList(list, 'en', overrides).children;
  } catch (error) {
    if (error instanceof UsageError) return [];
    throw error;
  }
}

export function fromVersion1(old: ClassV1): Class {
  const { id, name, lastNumber, hidesNames, tasks, mazes } = old;
  // Both counters only grew, so of two copies the one with more is the later. Any real stamp is later still.
  const at = 1 + lastNumber + tasks.length;
  // What was taken for a first name may be a surname or a tag, so the list is read again.
  const rows = rowsOf(old);
  const isInStep = rows.length === old.pupils.filter(({ hasLeft }) => !hasLeft).length;
  const pupils = old.pupils.map(({ number, formerly, hasLeft, group, level, name: marked }, place): Pupil => {
    const whole = marked.replace(/ \(\d+\)$/, '');
    const row = isInStep && !hasLeft && whole.startsWith(rows[place]?.name) ? rows[place] : undefined;
    const { given, last } = row ?? rows.find((some) => some.name === whole) ?? {};
    const names = { name: row?.name || whole, given, last, schoolId: row?.schoolId, label: `${number}` };
    return {
      id: number,
      number,
      formerly,
      hasLeft,
      group,
      level,
      ...names,
      counted: `${number} ${whole}`,
      at,
    };
  });
  const known = Object.fromEntries(
    tasks.map(({ number, work, from }) => [fullId(id, number), { work, from }]),
  );
  const klass: Class = {
    id,
    name,
    stamp: at,
    pupils,
    lastNumber,
    erased: [],
    settings: {},
    known,
    hidesNames,
  };
  const settingOf = (work: string): Setting => {
    const partId =
      Object.keys(known).findLast((some) => known[some].work === work) ?? newPart(klass, work).id;
    known[partId] ??= { work, from: tasks.at(-1)?.from ?? 0 };
    return { parts: [{ id: partId, work, mazes }], at };
  };
  const levels = pupils.flatMap(({ level }) => (level ? [[groupKey({ level }), level]] : []));
  const works = [[WHOLE_CLASS, old.work], ...levels, ...Object.entries(old.groupWork)];
  const settings = Object.fromEntries(works.map(([key, work]) => [key, settingOf(work)]));
  // A list that was too long for a link was kept as text alone, for printing.
  const whole = { ...klass, settings };
  const table = rows.length > MOST_IN_CLASS ? imported(whole, matched(whole, rows)) : whole;
  return { ...table, pupils: labelled(table) };
}
