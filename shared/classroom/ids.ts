/** The ids of children and of the parts of tasks. Each is a number, which means something only within its class. */

/** Ids below this were counted from 1 by earlier releases. The others fit three bytes of a link. */
const FIRST_RANDOM = 2 ** 14;
const LIMIT = 2 ** 21;

declare const crypto: { getRandomValues: (into: Uint32Array) => Uint32Array };

/** With `after`, the next id if that is free. */
export function randomId(isTaken: (id: number) => boolean, after?: number): number {
  const id = (after ? after + 1 : crypto.getRandomValues(new Uint32Array(1))[0]) % LIMIT;
  return id < FIRST_RANDOM || isTaken(id) ? randomId(isTaken) : id;
}

/** As a tablet's journal has it, where a child may be in another class next year. */
export function fullId(classId: string, id: number): string {
  return `${classId}-${id}`;
}

export function shortId(full: string): number {
  return Number(full.split('-')[1]);
}
