/** The packs that were printed, so that a lost sheet or the key can be had again after the class has changed. */
import { type Class, nameOf, present, pupilWithId, taskFor } from '../../shared/classroom/class.ts';
import { CHECK } from '../../shared/classroom/task.ts';
import type { Recipient } from '../../shared/packs/plan.ts';
import { Shelf } from '../storage/shelf.ts';
import type { Choices } from './choices.ts';

const MOST_PACKS = 30;

/** All that decides a pack. It holds children's ids and not their names, so that erasing a child leaves none behind. */
export interface PackRecord {
  choices: Choices;
  /** In the order of print. Sheets without names have one, with no id. */
  seats: { id?: number; works: string[] }[];
  /** The ids of the parts of the tasks that were set at the time. */
  task: string;
  /** When it was first downloaded. */
  at?: number;
}

const shelf = new Shelf<{ packs: PackRecord[] }>('printed:');

/** The newest first. */
export function printedPacks(classId: string): PackRecord[] {
  return shelf.get(classId)?.packs ?? [];
}

export function rememberPack(classId: string, pack: PackRecord): PackRecord {
  const printed = { ...pack, at: Date.now() };
  shelf.set({ packs: [printed, ...printedPacks(classId)].slice(0, MOST_PACKS) }, classId);
  return printed;
}

export function forgetPacks(classId: string): void {
  shelf.set(undefined, classId);
}

/** A pack of today's class and task. The tables check has no sheet. */
export function newPack(klass: Class, choices: Choices): PackRecord {
  const pupils = present(klass).length ? present(klass) : [undefined];
  const tasks = pupils.map((pupil) => taskFor(pupil, klass));
  const seats = tasks.map(({ parts }, place) => ({
    id: pupils[place]?.id,
    works: parts.map(({ work }) => work).filter((work) => work !== CHECK),
  }));
  return {
    choices: { ...choices, twist: choices.twist || (tasks[0].hasDoors ? 'doors' : 'none') },
    seats: seats.filter(({ works }) => works.length),
    task: [...new Set(tasks.flatMap(({ parts }) => parts.map(({ id }) => id)))].sort().join(),
  };
}

/** An erased child's sheet has a line to write on. */
export function recipientsOf({ seats }: PackRecord, klass: Class): Recipient[] {
  return seats.map(({ id, works }) => {
    const pupil = id === undefined ? undefined : pupilWithId(klass, id);
    return {
      name: pupil ? nameOf(pupil) : id === undefined ? undefined : '',
      works: works.map((name) => ({ name })),
    };
  });
}
