/** Edits of the table of children. Each gives a class that `revised` then stamps. */
import { type Class, type Listed, type Pupil, groupKey, idsOf, present, pupilWithId } from './class.ts';
import { randomId } from './ids.ts';

export function freeId(klass: Class, after?: number): number {
  return randomId((id) => !!pupilWithId(klass, id) || klass.erased.includes(id), after);
}

export function withNewPupil(klass: Class, listed: Listed, id = freeId(klass)): Class {
  const number = klass.lastNumber + 1;
  const pupil: Pupil = { ...listed, id, number, label: `${number}`, at: 0 };
  return { ...klass, pupils: [...klass.pupils, pupil], lastNumber: number };
}

/** A group whose children all move to a name that nobody had has been renamed, and keeps its task. */
export function withPupils(klass: Class, pupils: Pupil[]): Class {
  const before = new Map(present(klass).map((pupil) => [pupil.id, groupKey(pupil)]));
  const after = new Map(present({ pupils }).map((pupil) => [pupil.id, groupKey(pupil)]));
  const [oldKeys, newKeys] = [new Set(before.values()), new Set(after.values())];
  const settings = { ...klass.settings };
  for (const [id, key] of after) {
    const old = before.get(id);
    if (!old || oldKeys.has(key) || newKeys.has(old)) continue;
    const isRenamed = [key, old].every((some) => some.startsWith('group:'));
    if (isRenamed && klass.settings[old]) settings[key] = klass.settings[old];
  }
  return { ...klass, pupils, settings };
}

export function withChange(klass: Class, ids: number[], change: Partial<Pupil>): Class {
  return withPupils(
    klass,
    klass.pupils.map((pupil) => (ids.includes(pupil.id) ? { ...pupil, ...change } : pupil)),
  );
}

/** Says that the results under an id, which is unknown here or is that of a child who has left, are this child's. */
export function joined(klass: Class, id: number, pupilId: number): Class {
  const other = klass.pupils.find((pupil) => pupil.id === id);
  const formerly = [...(pupilWithId(klass, pupilId)!.formerly ?? []), ...(other ? idsOf(other) : [id])];
  const pupils = klass.pupils.filter((pupil) => pupil !== other);
  return withChange({ ...klass, pupils }, [pupilId], { formerly });
}

/** Says that the results under an unknown id are those of a child who is not in the table yet. */
export function adopted(klass: Class, id: number, name = ''): Class {
  return withNewPupil(klass, { name }, id);
}

export function withoutLeavers(klass: Class): Class {
  const gone = klass.pupils.filter(({ hasLeft }) => hasLeft).flatMap(idsOf);
  return { ...klass, pupils: present(klass), erased: [...klass.erased, ...gone] };
}
