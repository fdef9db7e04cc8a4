/** Version 1 of a stored class, which counted its children and tasks. Their numbers become their ids. */
import { UsageError } from '../text/errors.ts';
import { type Class, type Listed, type Pupil, type Setting, WHOLE_CLASS, groupKey } from './class.ts';
import { fullId } from './ids.ts';
import { readList } from './import.ts';
import { labelled } from './labels.ts';
import { newPart } from './set-work.ts';

export interface ClassV1 extends Pick<Class, 'id' | 'name' | 'lastNumber' | 'hidesNames'> {
  list: string;
  overrides: object;
  pupils: (Listed & Pick<Pupil, 'number' | 'formerly' | 'hasLeft'> & { first: string })[];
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
  const pupils = old.pupils.map(({ first, ...pupil }): Pupil => {
    const whole = pupil.name.replace(/ \(\d+\)$/, '');
    const namesakes = rows.filter((row) => row.name === whole);
    const { given, last } = namesakes[0] ?? rows.find((row) => row.given === first) ?? {};
    const names = {
      name: whole,
      given,
      last: namesakes.length ? last : pupil.last,
      label: `${pupil.number}`,
    };
    const schoolId = namesakes.length === 1 && !pupil.hasLeft ? namesakes[0].schoolId : undefined;
    return { ...pupil, ...names, id: pupil.number, schoolId, counted: `${pupil.number} ${whole}`, at };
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
  return { ...klass, settings, pupils: labelled(klass) };
}
