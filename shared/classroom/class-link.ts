/** What follows "#class=": the class's id, and each child's number, first name and task. Never a result. */
import { type Class, present, taskFor } from './class.ts';
import { BadParcel, MOST_IN_CLASS, MOST_MAZES } from './limits.ts';
import { shortNames } from './names.ts';
import { Packer, Unpacker } from './parcel.ts';

const LONGEST_NAME = 80;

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
  const pupils = present(klass).sort((a, b) => a.number - b.number);
  const names = klass.hidesNames ? [] : shortNames(pupils);
  const tasks = [...new Set(pupils.map((pupil) => taskFor(pupil, klass)))];
  const packer = new Packer();
  packer.text(klass.id);
  packer.numbers(klass.mazes);
  packer.list(tasks, ({ number, work }) => {
    packer.numbers(number);
    packer.text(work);
  });
  // Like with like, and numbers as steps from the one before, which deflate to next to nothing.
  packer.list([...pupils.keys()], (place) =>
    packer.numbers(pupils[place].number - (pupils[place - 1]?.number ?? 0)),
  );
  for (const pupil of pupils) packer.numbers(tasks.indexOf(taskFor(pupil, klass)));
  packer.text(names.join('\n'));
  return packer.parcel();
}

export function unpackClass(parcel: string): ClassLink {
  const from = new Unpacker(parcel);
  const [id, mazes] = [from.text(), from.number(MOST_MAZES)];
  const tasks = from.list(MOST_IN_CLASS, () => ({ task: from.number(), work: from.text() }));
  let last = 0;
  const numbers = from.list(MOST_IN_CLASS, () => (last += from.number()));
  const set = numbers.map(() => tasks[from.number(tasks.length - 1)]);
  const names = from.text().split('\n', numbers.length);
  from.end();
  const areDistinct = new Set(numbers).size === numbers.length;
  if (!/^[\da-z]{8}$/.test(id) || !mazes || !numbers.length || !areDistinct) throw new BadParcel('damaged');
  const seats = numbers.map((number, place): Seat => {
    const name = names[place]?.replace(/\p{Cc}|\p{Bidi_Control}/gu, '').slice(0, LONGEST_NAME);
    return { number, ...set[place], name: name || `${number}` };
  });
  return { id, mazes, seats };
}
