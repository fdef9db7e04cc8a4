/** A class as the teacher's computer keeps it, and the work that is set for it. */

/** What a list says of a child. */
export interface Listed {
  name: string;
  first: string;
  last: string;
  group?: string;
  level?: string;
}

export interface Pupil extends Listed {
  /** Results go by this. It is never given to another child. */
  number: number;
  /** The numbers that this child had before the teacher said that they were one. */
  formerly?: number[];
  /** No longer on the list. Their results wait for them. */
  hasLeft?: true;
}

export interface Roster {
  pupils: Pupil[];
  lastNumber: number;
}

/** One spell of one kind of work. Games count for it by its number. */
export interface Task {
  number: number;
  /** The name of a level or a topic, which may be one of facts. */
  work: string;
  /** Days from 1970: when it was set, and when it ended. */
  from: number;
  until?: number;
}

export interface Class extends Roster {
  id: string;
  name: string;
  /** As it was typed, and how the teacher overruled its reading. */
  list: string;
  overrides: object;
  /** For everyone who has none of their own. */
  work: string;
  /** By `groupKey`. */
  groupWork: Record<string, string>;
  mazes: number;
  tasks: Task[];
  /** The link then has numbers in place of names. */
  hidesNames: boolean;
}

export function newClass(id: string, name: string): Class {
  const task = { work: 'easy', groupWork: {}, mazes: 3, tasks: [] };
  return { id, name, list: '', overrides: {}, pupils: [], lastNumber: 0, hidesNames: false, ...task };
}

export function present({ pupils }: Roster): Pupil[] {
  return pupils.filter(({ hasLeft }) => !hasLeft);
}

/** A row of the list may have a group and no name. */
export function nameOf({ name, number }: Pupil): string {
  return name || `${number}`;
}

export function numbersOf({ number, formerly = [] }: Pupil): number[] {
  return [number, ...formerly];
}

/** A Level column makes groups too, so that the teacher can set them other work without editing the list. */
export function groupKey({ group, level }: Listed): string | undefined {
  return level ? `level:${level}` : group && `group:${group.toLowerCase()}`;
}

export function workFor(child: Listed, { work, groupWork }: Pick<Class, 'work' | 'groupWork'>): string {
  return groupWork[groupKey(child) ?? ''] ?? child.level ?? work;
}

export function taskFor(child: Listed, klass: Class): Task {
  const work = workFor(child, klass);
  return klass.tasks.findLast((task) => task.work === work)!;
}

/** Begins and ends tasks, after any edit. One that ended today goes on, so a slip in a menu costs nothing. */
export function withTasks(klass: Class, today: number): Class {
  const wanted = new Set(present(klass).map((pupil) => workFor(pupil, klass)));
  const latest = new Map(klass.tasks.map((task) => [task.work, task]));
  const tasks = klass.tasks.map((task): Task => {
    const { until = today, ...open } = task;
    const goesOn = until >= today && latest.get(task.work) === task && wanted.delete(task.work);
    return goesOn ? open : { ...open, until };
  });
  return begun({ ...klass, tasks }, [...wanted], today);
}

function begun(klass: Class, works: string[], from: number): Class {
  const added = works.map((work, place) => ({ number: klass.tasks.length + place + 1, work, from }));
  return { ...klass, tasks: [...klass.tasks, ...added] };
}

/** The same work, counted from nothing. */
export function setAgain(klass: Class, today: number): Class {
  const works = new Set(present(klass).map((pupil) => workFor(pupil, klass)));
  return withTasks(begun(klass, [...works], today), today);
}

/** A new task for every child, whatever their group or level. */
export function setForAll(klass: Class, work: string, today: number): Class {
  const levels = present(klass).filter(({ level }) => level);
  const groupWork = Object.fromEntries(levels.map((pupil) => [groupKey(pupil)!, work]));
  return setAgain({ ...klass, work, groupWork }, today);
}
