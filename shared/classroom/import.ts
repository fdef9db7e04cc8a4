/** A list as an import into the table. It takes a row for a known child only where that is sure, and otherwise asks. */
import { type ListOverrides, childrenIn } from './class-list/read.ts';
import { type Class, type Listed, type Pupil, WHOLE_CLASS, groupKey, partsOf, present } from './class.ts';
import { areAlike } from './likeness.ts';
import { freeId, withNewPupil, withPupils } from './roster.ts';
import { newPart, withSetting } from './set-work.ts';
import type { Language } from '../../words/languages.ts';

export interface ImportRow {
  listed: Listed;
  /** The id of the child whom this row is. With none, it is a new child. */
  id?: number;
  /** Where the row is not surely a known child: whom it might be. */
  maybe: Pupil[];
}

export function readList(
  text: string,
  lang: Language,
  overrides: ListOverrides = {},
): { children: Listed[]; notes: string[] } {
  const { children, notes } = childrenIn(text, { lang, overrides });
  return {
    children: children.map(({ id: schoolId, name, given, last, group, level }) => ({
      name,
      given,
      last,
      group,
      level,
      schoolId,
    })),
    notes,
  };
}

const keyOf = ({ name }: Listed): string => name.normalize().toLowerCase().replace(/\s+/g, ' ');

function only<Item>(items: Item[]): Item | undefined {
  return items.length === 1 ? items[0] : undefined;
}

function surely(row: Listed, list: Listed[], klass: Class): Pupil | undefined {
  const namesakes = present(klass).filter((pupil) => keyOf(pupil) === keyOf(row));
  const byId = only(klass.pupils.filter(({ schoolId }) => schoolId && schoolId === row.schoolId));
  // Some schools number each register from 1, so an id is believed only where the name does not speak against it.
  if (byId && areAlike(byId.name, row.name) && (!namesakes.length || namesakes.includes(byId))) return byId;
  const byName = only(namesakes);
  if (!byName || !row.name || (byName.schoolId && row.schoolId)) return undefined;
  return only(list.filter((other) => keyOf(other) === keyOf(row))) && byName;
}

export function matched(klass: Class, list: Listed[]): ImportRow[] {
  const found = list.map((row) => surely(row, list, klass));
  const sure = found.map((pupil) => only(found.filter((other) => other === pupil)));
  const free = klass.pupils.filter((pupil) => !sure.includes(pupil));
  return list.map((listed, place) => {
    const mayBe = ({ name, schoolId }: Pupil): boolean =>
      areAlike(name, listed.name) || (!!schoolId && schoolId === listed.schoolId);
    return { listed, id: sure[place]?.id, maybe: sure[place] ? [] : free.filter(mayBe) };
  });
}

/** The children of the rows come first, in their order. Whoever the list lacks has left, and keeps their results. */
export function imported(klass: Class, rows: Omit<ImportRow, 'maybe'>[]): Class {
  const hasGroups = rows.some(({ listed }) => groupKey(listed));
  const rest = new Map(klass.pupils.map((pupil) => [pupil.id, pupil]));
  let grown = klass;
  let added: Pupil | undefined;
  const listedPupils = rows.map(({ listed, id = -1 }): Pupil => {
    const known = rest.get(id);
    if (!known) {
      // The new children of one list take a run of ids from a random start. That is as safe from another computer's
      // ids, and makes the link a quarter shorter, so that its QR code is read from further away.
      grown = withNewPupil(grown, listed, freeId(grown, added?.id));
      return (added = grown.pupils.at(-1)!);
    }
    rest.delete(id);
    const { name, given = known.given, last, schoolId = known.schoolId, ownLabel = known.ownLabel } = listed;
    const { group, level } = hasGroups ? listed : known;
    const names = { name, given, last: listed.given ? last : known.last, ownLabel };
    return { ...known, ...names, schoolId, group, level, hasLeft: undefined };
  });
  const leavers = [...rest.values()].map((pupil): Pupil => ({ ...pupil, hasLeft: true }));
  const listedClass = withPupils({ ...klass, lastNumber: grown.lastNumber }, [...listedPupils, ...leavers]);
  const newLevels = new Set(listedPupils.flatMap(({ level }) => level ?? []));
  for (const { level = '' } of present(klass)) newLevels.delete(level);
  const [usual] = partsOf(klass, WHOLE_CLASS);
  return [...newLevels].reduce(
    (now, level) => withSetting(now, groupKey({ level }), { parts: [newPart(now, level, usual)] }),
    listedClass,
  );
}

/** A name that is typed into the table, read as a line of a list would be. */
export function typedName(
  text: string,
  lang: Language,
  old?: Listed,
): Pick<Listed, 'name' | 'given' | 'last'> {
  const [read] = childrenIn(`Name\n"${text.replaceAll('"', '""')}"`, { lang }).children;
  const words = text.split(/[\s,]+/);
  if (old?.given?.split(' ').every((word) => words.includes(word)))
    return { name: read.name, given: old.given, last: read.given === old.given ? read.last : old.last };
  // Where the old name did not start with the given name, the new one may not either.
  const isPlain = !old?.name || (old.given && old.name.startsWith(old.given));
  return { name: read.name, given: isPlain ? read.given : undefined, last: read.last };
}
