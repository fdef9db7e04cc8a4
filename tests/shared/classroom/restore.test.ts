import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodeClassFile, encodeClassFile } from '../../../shared/classroom/class-file.ts';
import { packClass, unpackClass } from '../../../shared/classroom/class-link.ts';
import { fromVersion1 } from '../../../shared/classroom/class-v1.ts';
import { WHOLE_CLASS, partWithId, present, pupilWithId, taskFor } from '../../../shared/classroom/class.ts';
import { restored as restoredFile } from '../../../shared/classroom/merge-class.ts';
import { revised } from '../../../shared/classroom/revise.ts';
import { joined, withChange, withNewPupil, withoutLeavers } from '../../../shared/classroom/roster.ts';
import { withWork } from '../../../shared/classroom/set-work.ts';
import { MOMENT, NAMES, classOf, edited, labelsOf, usingList } from '../../support/classroom.ts';

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8');
const TERM = JSON.parse(fixture('class-term-v1.json'));
const releasedClass = () => JSON.parse(TERM.file).content.class;
const restored = (saved, here) => restoredFile({ klass: saved, folders: [] }, here, MOMENT).klass;
const adding = (name) => (klass) => withNewPupil(klass, { name, given: name });
const setting = (work) => (klass) => withWork(klass, WHOLE_CLASS, 0, work);
const partOf = (klass) => taskFor(undefined, klass).parts[0];

test('after an older file is restored on an empty computer, no id of a child or a task comes again', () => {
  const saved = classOf(['Ana']);
  const lost = edited(saved, adding('Ben'), setting('tens'));
  const now = edited(restored(saved, saved), adding('Cleo'), setting('tens'));
  expect(pupilWithId(now, lost.pupils[1].id)).toBeUndefined();
  expect(partWithId(now, partOf(lost).id)).toBeUndefined();
});

test('an older file undoes no edit', () => {
  const saved = classOf(['Ana', 'Ben', 'Eve']);
  const rename = (klass) => withChange(klass, [saved.pupils[0].id], { ownLabel: 'Annie' });
  const here = edited(
    saved,
    usingList(['Ana', 'Ben']),
    withoutLeavers,
    usingList(['Ana', 'Cleo']),
    rename,
    setting('tens'),
  );
  const klass = restored(saved, here);
  expect([labelsOf(klass), partOf(klass)]).toEqual([['Annie', 'Cleo'], partOf(here)]);
  expect(klass.pupils.filter(({ hasLeft }) => hasLeft).map(({ name }) => name)).toEqual(['Ben', 'Eve']);
});

test('two computers keep both their children and edits, each child with a number of their own', () => {
  const start = classOf(['Ana', 'Ben']);
  const regroup = (place) => (klass) => withChange(klass, [start.pupils[place].id], { group: `G${place}` });
  const school = edited(start, adding('Cleo'), regroup(0));
  const home = edited(start, adding('Dev'), regroup(1), setting('tens'));
  const atSchool = restored(home, school);
  const summary = (klass) =>
    klass.pupils.map(({ number, name, group }) => `${number} ${name} ${group}`).toSorted();
  expect(summary(atSchool)).toEqual(['1 Ana G0', '2 Ben G1', '3 Cleo undefined', '4 Dev undefined']);
  expect(summary(restored(atSchool, home))).toEqual(summary(atSchool));
  expect(partOf(atSchool).work).toBe('tens');
  expect(partWithId(atSchool, partOf(school).id)).toBeDefined();
  const moved = edited(home, setting('doubles'));
  expect(partWithId(restored(moved, school), partOf(home).id)).toMatchObject({ work: 'tens' });
  expect(atSchool.stamp).toBeGreaterThan(Math.max(school.stamp, home.stamp));
});

test('an id has one owner, whichever copy joined two children', () => {
  const apart = edited(classOf(['Robert']), usingList(['Bob']));
  const [bob, robert] = apart.pupils;
  const one = edited(apart, (klass) => joined(klass, robert.id, bob.id));
  for (const klass of [restored(apart, one), restored(one, apart)])
    expect(klass.pupils).toMatchObject([{ name: 'Bob', formerly: [robert.id] }]);
  expect(pupilWithId(restored(one, revised(one, apart, MOMENT)), robert.id).name).toBe('Robert');
});

test('the more private choice stays, whichever copy made it and whichever is later', () => {
  const open = classOf(['Ana']);
  const hidden = edited(open, (klass) => ({ ...klass, hidesNames: true }));
  const later = edited(open, adding('Ben'), adding('Cleo'));
  for (const klass of [restored(open, hidden), restored(hidden, later), restored(later, hidden)])
    expect(JSON.stringify(unpackClass(packClass(klass)))).not.toMatch(/Ana|Ben|Owls/);
});

test('a class file comes back whole, and a cut or changed one is refused', () => {
  const saved = decodeClassFile(fixture('class-v2.json'));
  const text = encodeClassFile(saved);
  expect(decodeClassFile(JSON.stringify(JSON.parse(text), null, 2))).toEqual(saved);
  expect(() => decodeClassFile(text.slice(0, -50))).toThrow('damaged');
  expect(() => decodeClassFile(text.replace('"mazes":3', '"mazes":4'))).toThrow('damaged');
  expect(() => decodeClassFile(text.replace('"version":2', '"version":3'))).toThrow('later');
  expect(() => decodeClassFile(fixture('backup-v1.json'))).toThrow('foreign');
});

test('a released class keeps its children, tasks and results, and its link loses the tag that was taken for a name', () => {
  const { klass, folders } = decodeClassFile(TERM.file);
  const [before, after] = [TERM.link, packClass(klass)].map(unpackClass);
  const tasks = ({ seats }) => seats.map(({ id, parts }) => ({ id, parts }));
  expect(tasks(after)).toEqual(tasks(before));
  expect(before.seats.map(({ label }) => label)).toContain('SEN');
  expect(labelsOf(klass)).toEqual(['Bob', 'Sam 2', 'Sam 3', '4', 'Cleo']);
  expect(after.stamp).toBeGreaterThan(before.stamp);
  const owners = folders.map(({ number }) => pupilWithId(klass, number).name);
  expect(owners).toEqual(['Bob Vane', 'Sam Baker', 'Priya Shah', 'Oliver Quinn']);
  for (const { parts } of unpackClass(TERM.oldLink).seats)
    expect(partWithId(klass, parts[0].id).work).toBe(parts[0].work);
  expect(decodeClassFile(TERM.file).klass).toEqual(klass);
});

test('two children whom two released computers gave one number stay two', () => {
  const [school, home] = ['Zoe', 'Yan'].map((name) => {
    const old = releasedClass();
    return fromVersion1({ ...old, lastNumber: 8, pupils: [...old.pupils, { number: 8, name }] });
  });
  const outcome = (saved, here) => {
    const { klass, folders } = restoredFile(
      { klass: saved, folders: [{ number: 8, entries: [] }] },
      here,
      MOMENT,
    );
    return [
      klass.pupils.length - home.pupils.length,
      ...[8, folders[0].number].map((id) => pupilWithId(klass, id).name),
    ];
  };
  const both = restored(home, school);
  expect(outcome(home, school)).toEqual([1, 'Zoe', 'Yan']);
  expect(outcome(home, both)).toEqual([1, 'Zoe', 'Yan']);
  expect(outcome(both, home)).toEqual([1, 'Yan', 'Zoe']);
});

test('a released list that was too long for a link becomes a table too', () => {
  const list = [...NAMES, ...NAMES].join('\n');
  expect(present(fromVersion1({ ...releasedClass(), list }))).toHaveLength(70);
});
