/** What follows "#class=": the class's id, and each child's number, first name and task. Never a result. */
import { type Class, present, taskFor } from './class.ts';
import { BadParcel, MOST_IN_CLASS, MOST_MAZES } from './limits.ts';
import { shortNames } from './names.ts';
import { Packer, Unpacker } from './parcel.ts';

export interface Seat {
  number: number;
  /** The number again, if the teacher keeps names out of the link. */
  name: string;
  task: number;
  work: string;
}

export interface ClassLink {
  id: string;
  mazes: number;
  seats: Seat[];
}

export function packClass(klass: Class): string {
  const pupils = present(klass);
  const names = klass.hidesNames ? [] : shortNames(pupils);
  const tasks = [...new Set(pupils.map((pupil) => taskFor(pupil, klass)))];
  const packer = new Packer();
  packer.text(klass.id);
  packer.numbers(klass.mazes);
  packer.list(tasks, ({ number, work }) => {
    packer.numbers(number);
    packer.text(work);
  });
  packer.list([...pupils.entries()], ([place, pupil]) => {
    packer.numbers(pupil.number, tasks.indexOf(taskFor(pupil, klass)));
    packer.text(names[place] ?? '');
  });
  return packer.parcel();
}

export function unpackClass(parcel: string): ClassLink {
  const from = new Unpacker(parcel);
  const [id, mazes] = [from.text(), from.number(MOST_MAZES)];
  const tasks = from.list(MOST_IN_CLASS, () => ({ task: from.number(), work: from.text() }));
  const seats = from.list(MOST_IN_CLASS, (): Seat => {
    const [number, task] = [from.number(), tasks[from.number(tasks.length - 1)]];
    return { number, ...task, name: from.text().replace(/\p{Cc}|\p{Bidi_Control}/gu, '') || `${number}` };
  });
  from.end();
  const areDistinct = new Set(seats.map(({ number }) => number)).size === seats.length;
  if (!/^[\da-z]{8}$/.test(id) || !mazes || !seats.length || !areDistinct) throw new BadParcel('damaged');
  return { id, mazes, seats };
}
