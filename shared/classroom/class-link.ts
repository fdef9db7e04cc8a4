/** What follows "#class=": the class's id, name and stamp, and each child's id, label and task. Never a result. */
import { type Class, present, taskFor } from './class.ts';
import { fullId, shortId } from './ids.ts';
import { BadParcel, MOST_IN_CLASS, MOST_MAZES, MOST_TOPICS } from './limits.ts';
import { Packer, Unpacker } from './parcel.ts';
import type { Part } from './task.ts';

const VERSION = 2;
const LONGEST_TEXT = 80;
/** Enough to tell two classes on one tablet apart. */
const LONGEST_CLASS_NAME = 24;

export interface Seat {
  id: number;
  label: string;
  parts: Part[];
}

export interface ClassLink {
  id: string;
  /** "" if the teacher keeps names out of the link. */
  name: string;
  /** 0 in version 1, which had none. */
  stamp: number;
  hasDoors: boolean;
  seats: Seat[];
}

export function packClass(klass: Class): string {
  // Each id goes as a step from the one before, and the steps within a run deflate to next to nothing.
  const pupils = present(klass).sort((a, b) => a.id - b.id);
  const own = pupils.map((pupil) => taskFor(pupil, klass).parts);
  const keys = own.map((parts) => JSON.stringify(parts));
  const distinct = [...new Set(keys)];
  const packer = new Packer();
  packer.text(klass.id);
  packer.text(klass.hidesNames ? '' : Array.from(klass.name).slice(0, LONGEST_CLASS_NAME).join(''));
  packer.numbers(klass.stamp, Number(!!taskFor(undefined, klass).hasDoors));
  packer.list(distinct, (key) =>
    packer.list(own[keys.indexOf(key)], ({ id, work, mazes }) => {
      packer.numbers(shortId(id), mazes);
      packer.text(work);
    }),
  );
  packer.list([...pupils.keys()], (place) => packer.numbers(pupils[place].id - (pupils[place - 1]?.id ?? 0)));
  packer.numbers(...keys.map((key) => distinct.indexOf(key)));
  packer.text(pupils.map(({ label }) => label).join('\n'));
  return packer.parcel(VERSION);
}

const shown = (text = ''): string => text.replace(/\p{Cc}|\p{Bidi_Control}/gu, '').slice(0, LONGEST_TEXT);

type Head = Omit<ClassLink, 'id' | 'seats'> & { tasks: Part[][] };

function headOfVersion1(from: Unpacker, id: string): Head {
  const mazes = from.number(MOST_MAZES);
  const tasks = from.list(MOST_IN_CLASS, () => [{ id: fullId(id, from.number()), work: from.text(), mazes }]);
  return { name: '', stamp: 0, hasDoors: false, tasks };
}

function headOf(from: Unpacker, id: string): Head {
  const [name, stamp, hasDoors] = [shown(from.text()), from.number(), !!from.number(1)];
  const part = (): Part => ({
    id: fullId(id, from.number()),
    mazes: from.number(MOST_MAZES),
    work: from.text(),
  });
  return { name, stamp, hasDoors, tasks: from.list(MOST_IN_CLASS, () => from.list(MOST_TOPICS, part)) };
}

export function unpackClass(parcel: string): ClassLink {
  const from = new Unpacker(parcel, VERSION);
  const id = from.text();
  const { tasks, ...head } = (from.version === 1 ? headOfVersion1 : headOf)(from, id);
  let last = 0;
  const ids = from.list(MOST_IN_CLASS, () => (last += from.number()));
  const set = ids.map(() => tasks[from.number(tasks.length - 1)]);
  const labels = from.text().split('\n', ids.length);
  from.end();
  const areSound = tasks.every((parts) => parts.length && parts.every(({ mazes }) => mazes));
  const areDistinct = new Set(ids).size === ids.length;
  if (!/^[\da-z]{8}$/.test(id) || !ids.length || !areSound || !areDistinct) throw new BadParcel('damaged');
  const seats = ids.map((own, place) => ({
    id: own,
    label: shown(labels[place]) || `${own}`,
    parts: set[place],
  }));
  return { id, ...head, seats };
}

/** Links of version 1 have no stamp, and of those the one that was opened last stands. */
export function newerLink(known: ClassLink | undefined, opened: ClassLink): ClassLink {
  return known && known.stamp > opened.stamp ? known : opened;
}
