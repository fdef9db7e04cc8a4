/** The classes whose links this device has opened, and the children of the journal that their seats become. */
import type { ClassLink, Seat } from '../../shared/classroom/class-link.ts';
import { fullId } from '../../shared/classroom/ids.ts';
import { Shelf } from '../storage/shelf.ts';
import type { Store } from '../storage/store.ts';
import { PICTURES } from '../views/player.tsx';

/** `at` is when it was last chosen on this device. */
export type KnownClass = ClassLink & { at: number };

interface KnownV1 extends Pick<KnownClass, 'id' | 'at'> {
  mazes: number;
  seats: { number: number; name: string; task: number; work: string }[];
}

function fromVersion1({ id, at, mazes, seats }: KnownV1): KnownClass {
  const upgraded = seats.map(({ number, name, task, work }) => {
    return { id: number, label: name, parts: [{ id: fullId(id, task), work, mazes }] };
  });
  return { id, at, name: '', stamp: 0, hasDoors: false, seats: upgraded };
}

export const knownClasses = new Shelf<KnownClass>('seats:', 2, (old) => fromVersion1(old as KnownV1));

export interface Seated {
  /** The child's id in the journal, which is the same on every tablet. */
  id: string;
  name: string;
  picture: number;
  className: string;
}

function seatedAt(link: ClassLink, { id, label }: Seat): Seated {
  return { id: fullId(link.id, id), name: label, picture: id % PICTURES.length, className: link.name };
}

/** Every child of these classes, whether or not they have played here. */
export function seated(links: ClassLink[] = knownClasses.all()): Seated[] {
  return links.flatMap((link) => link.seats.map((seat) => seatedAt(link, seat)));
}

/** Saves the child as the newest link has them, which another tab may have opened. An id with no seat is left alone. */
export function takeSeat(store: Store, childId: string): void {
  const link = knownClasses.get(childId.split('-')[0]);
  const seat = link?.seats.find(({ id }) => fullId(link.id, id) === childId);
  if (!link || !seat) return;
  const { name, picture } = seatedAt(link, seat);
  const [{ id: task, work, mazes }, ...later] = seat.parts;
  const { id, hasDoors } = link;
  const inClass = { id, number: seat.id, task, work, mazes, later, hasDoors };
  store.saveChild(childId, { name, picture: store.child(childId)?.picture ?? picture, inClass });
}

/** Makes this the link of its class, and that class the one in view. Children who have played here follow it. */
export function keepLink(store: Store, link: ClassLink): void {
  const at = Math.max(Date.now(), ...knownClasses.all().map((known) => known.at + 1));
  knownClasses.set({ ...link, at }, link.id);
  for (const { id } of seated([link])) if (store.child(id)) takeSeat(store, id);
}
