/** A class as the teacher's computer keeps it: a table of children, and the tasks that are set for them. */
import type { Part, Task } from './task.ts';

/** What a row of a list says of a child. */
export interface Listed {
  /** The whole name. It stays on the teacher's computer and on paper. */
  name: string;
  /** A given name that may go into the link. Without one, the child has a number there. */
  given?: string;
  /** The surname, whose first letters tell two children of one given name apart. */
  last?: string;
  group?: string;
  /** The topic that a Level column gave. */
  level?: string;
  /** The id under which the school's own system knows the child. */
  schoolId?: string;
  /** What the teacher typed for the tablets to show. */
  ownLabel?: string;
}

export interface Pupil extends Listed {
  /** Results go by this alone. It is random, so that no other computer and no older file gives it to another child. */
  id: number;
  /** Other ids that the teacher has said are this child's. */
  formerly?: number[];
  /** Shown where a name must not be, or does not tell two children apart. It can change, so nothing is kept under it. */
  number: number;
  /** What the tablets show. It and `isNamesake` are worked out again at every edit. */
  label: string;
  isNamesake?: boolean;
  /** No longer in the class. Their results wait for them. */
  hasLeft?: boolean;
  /** For a child from the time when ids were counted: the id and the name that they had then. */
  counted?: string;
  /** The class's stamp when this child was last edited. */
  at: number;
}

/** What is set for the class, or for one group. A group without parts does as the class does. */
export interface Setting {
  parts: Part[];
  /** A group that returns to the class's task starts it afresh: these ids stand in for those of the class's parts. */
  renewed?: Record<string, string>;
  /** Only the class's own setting has it, and it holds for every group. */
  hasDoors?: boolean;
  at: number;
}

/** A part that was set at some time, here or on a computer whose file was restored. */
export interface KnownPart {
  work: string;
  /** The day on which it was set, counted from 1970. */
  from: number;
  countsFor?: string;
}

export interface Class {
  id: string;
  name: string;
  /** Grows at every edit, whatever the clock does. A tablet keeps the link with the highest. */
  stamp: number;
  pupils: Pupil[];
  /** The highest number that any child has had. */
  lastNumber: number;
  /** The ids of erased children, whom an older file must not put back into the link. */
  erased: number[];
  /** By `groupKey`, and under WHOLE_CLASS for everyone else. */
  settings: Record<string, Setting>;
  /** By the part's id. */
  known: Record<string, KnownPart>;
  /** The link then has numbers in place of names. */
  hidesNames: boolean;
}

export const WHOLE_CLASS = '';

export function present({ pupils }: Pick<Class, 'pupils'>): Pupil[] {
  return pupils.filter(({ hasLeft }) => !hasLeft);
}

/** The whole name, for paper. A namesake has the number that their label has, and a child with no name has only that. */
export function nameOf({ name, number, isNamesake }: Pupil): string {
  return name && isNamesake ? `${name} (${number})` : name || `${number}`;
}

export function idsOf({ id, formerly = [] }: Pupil): number[] {
  return [id, ...formerly];
}

/** Also one who has left. */
export function pupilWithId({ pupils }: Class, id: number): Pupil | undefined {
  return pupils.find((pupil) => idsOf(pupil).includes(id));
}

/** A Level column makes groups too, so that the teacher can set them other work without editing the list. */
export function groupKey({ group, level }: Pick<Listed, 'group' | 'level'>): string {
  return level ? `level:${level}` : group ? `group:${group.toLowerCase()}` : WHOLE_CLASS;
}

export function partsOf({ settings }: Class, key: string): Part[] {
  const own = settings[key];
  if (own?.parts.length) return own.parts;
  return settings[WHOLE_CLASS].parts.map((part) => ({ ...part, id: own?.renewed?.[part.id] ?? part.id }));
}

/** With no child, the class's own task. `from` is the day on which its oldest part was set. */
export function taskFor(child: Listed | undefined, klass: Class): Task & { from: number } {
  const { known, settings } = klass;
  const parts = partsOf(klass, groupKey(child ?? {})).map((part): Part => {
    const also = Object.keys(known).filter((id) => known[id].countsFor === part.id);
    return also.length ? { ...part, also } : part;
  });
  const from = Math.min(...parts.map(({ id }) => known[id]?.from ?? Infinity));
  return { parts, hasDoors: settings[WHOLE_CLASS].hasDoors, from };
}

/** Takes a game's `task`. Nothing if this computer has never heard of it. */
export function partWithId({ known }: Class, id: string): KnownPart | undefined {
  return Object.hasOwn(known, id) ? known[id] : undefined;
}
