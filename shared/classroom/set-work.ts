/** Edits of tasks. Other work is always a part with a new id, so that nothing played before can count for it. */
import { type Class, type Setting, WHOLE_CLASS, groupKey, partWithId, partsOf, present } from './class.ts';
import { fullId, randomId } from './ids.ts';
import { CHECK, type Part } from './task.ts';

const USUAL_MAZES = 3;

function newPartId(klass: Class): string {
  const id = randomId((some) => !!partWithId(klass, fullId(klass.id, some)));
  return fullId(klass.id, id);
}

/** It asks for as many mazes as the part whose place it takes. One check is enough. */
export function newPart(klass: Class, work: string, old?: Part): Part {
  const mazes = work === CHECK ? 1 : old && old.work !== CHECK ? old.mazes : USUAL_MAZES;
  return { id: newPartId(klass), work, mazes };
}

export function withSetting(klass: Class, key: string, change: Partial<Setting>): Class {
  const setting: Setting = klass.settings[key] ?? { parts: [], at: 0 };
  return { ...klass, settings: { ...klass.settings, [key]: { ...setting, ...change } } };
}

/** A place after the last adds a topic. */
export function withWork(klass: Class, key: string, place: number, work: string): Class {
  const parts = [...(klass.settings[key]?.parts ?? [])];
  if (parts[place]?.work === work) return klass;
  parts[place] = newPart(klass, work, partsOf(klass, key)[place]);
  return withSetting(klass, key, { parts });
}

/** The mazes that are done stay done. Groups that had the same count as the class go along with it. */
export function withMazes(klass: Class, key: string, place: number, mazes: number): Class {
  const old = klass.settings[key].parts[place];
  const keys = key === WHOLE_CLASS ? Object.keys(klass.settings) : [key];
  return keys.reduce((now, some) => {
    const { parts } = now.settings[some];
    const part = parts[place];
    const follows = part?.mazes === old.mazes && (part.work === CHECK) === (old.work === CHECK);
    return follows
      ? withSetting(now, some, { parts: parts.map((one) => (one === part ? { ...one, mazes } : one)) })
      : now;
  }, klass);
}

/** The group's children may have done the class's task before they had their own, so they start it afresh. */
export function asTheClass(klass: Class, key: string): Class {
  const renewed = Object.fromEntries(partsOf(klass, WHOLE_CLASS).map(({ id }) => [id, newPartId(klass)]));
  return withSetting(klass, key, { parts: [], renewed });
}

/** The same work for everyone, counted from nothing. */
export function setAgain(klass: Class): Class {
  return Object.entries(klass.settings).reduce(
    (now, [key, { parts }]) =>
      withSetting(now, key, {
        parts: parts.map((part) => ({ ...part, id: newPartId(klass) })),
        renewed: undefined,
      }),
    klass,
  );
}

/** A new task for every child, whatever their group or level. */
export function setForAll(klass: Class, work: string): Class {
  const parts = [newPart(klass, work, partsOf(klass, WHOLE_CLASS)[0])];
  return [WHOLE_CLASS, ...present(klass).map(groupKey)].reduce(
    (now, key) => withSetting(now, key, { parts: key === WHOLE_CLASS ? parts : [], renewed: undefined }),
    klass,
  );
}

/** Says that a task which is unknown here was this class's: an earlier one, or one that counts for a part of today's. */
export function claimed(klass: Class, id: string, countsFor?: string): Class {
  return { ...klass, known: { ...klass.known, [id]: { work: '', from: 0, countsFor } } };
}
