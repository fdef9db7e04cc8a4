/** Restoring a class file merges it with the class that is here, so neither copy loses a child, a task or a result. */
import type { ClassFile } from './class-file.ts';
import { type Class, type Pupil, idsOf } from './class.ts';
import { labelled } from './labels.ts';
import { areAlike } from './likeness.ts';
import { type Moment, nextStamp } from './revise.ts';
import { freeId } from './roster.ts';

/** While ids were counted, two computers could give one to two children. Their names then tell them apart. */
function clashesOf(saved: Class, here: Class): Map<number, number> {
  const nameIn = (counted: string): string => counted.replace(/^\d+ /, '');
  return new Map(
    saved.pupils.flatMap(({ id, counted }): [number, number][] => {
      if (!counted) return [];
      const same = here.pupils.find((pupil) => pupil.counted === counted);
      if (same) return same.id === id ? [] : [[id, same.id]];
      const other = here.pupils.find((pupil) => pupil.id === id)?.counted;
      return other && !areAlike(nameIn(other), nameIn(counted)) ? [[id, freeId(here)]] : [];
    }),
  );
}

/** Of two versions of one thing, the later edit stands. */
function latest<Key, Item extends { at: number }>(entries: [Key, Item][]): Map<Key, Item> {
  const kept = new Map<Key, Item>();
  for (const [key, item] of entries) if (item.at > (kept.get(key)?.at ?? -1)) kept.set(key, item);
  return kept;
}

/** The copies may differ on whose an id is. The child who was edited last has it. */
function withOneOwnerEach(pupils: Pupil[]): Pupil[] {
  const owners = latest(pupils.flatMap((pupil) => idsOf(pupil).map((id): [number, Pupil] => [id, pupil])));
  return pupils
    .filter((pupil) => owners.get(pupil.id) === pupil)
    .map((pupil) => ({ ...pupil, formerly: pupil.formerly?.filter((id) => owners.get(id) === pupil) }));
}

/** Gives the class to keep, and the file's folders under the ids that their children have in it. */
export function restored(
  { klass: saved, folders }: ClassFile,
  kept: Class | undefined,
  moment: Moment,
): ClassFile {
  const here = kept ?? saved;
  const newIds = clashesOf(saved, here);
  const stamp = nextStamp(Math.max(saved.stamp, here.stamp), moment);
  const brought = saved.pupils.map((pupil) => ({
    ...pupil,
    id: newIds.get(pupil.id) ?? pupil.id,
    hasLeft: pupil.hasLeft || here.erased.includes(pupil.id) || undefined,
  }));
  const all = latest([...here.pupils, ...brought].map((pupil): [number, Pupil] => [pupil.id, pupil]));
  let lastNumber = Math.max(saved.lastNumber, here.lastNumber);
  const numbers = new Set<number>();
  const pupils = withOneOwnerEach([...all.values()]).map((pupil): Pupil => {
    // Both computers may have given the next number to a child of their own.
    if (numbers.has(pupil.number)) return { ...pupil, number: ++lastNumber, at: stamp };
    numbers.add(pupil.number);
    return pupil;
  });
  const klass: Class = {
    ...(saved.stamp > here.stamp ? saved : here),
    stamp,
    pupils,
    lastNumber,
    erased: here.erased,
    settings: Object.fromEntries(latest([here, saved].flatMap(({ settings }) => Object.entries(settings)))),
    known: { ...saved.known, ...here.known },
    hidesNames: saved.hidesNames || here.hidesNames,
  };
  return {
    klass: { ...klass, pupils: labelled(klass) },
    folders: folders.map((folder) => ({ ...folder, number: newIds.get(folder.number) ?? folder.number })),
  };
}
