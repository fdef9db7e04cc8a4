import fc from 'fast-check';
import { expect, test } from 'vitest';
import { present, setAgain, setForAll, taskFor, withTasks } from '../../../shared/classroom/class.ts';
import { shortNames } from '../../../shared/classroom/names.ts';
import { enrolled, joined, parted, renamed } from '../../../shared/classroom/roster.ts';
import { folderOf } from '../../../shared/classroom/results.ts';
import { MONDAY, NAMES, classOf, gamesOf, listOf } from '../../support/classroom.ts';

const numbersAfter = (...lists) =>
  present(lists.reduce((roster, list) => enrolled(roster, listOf(list)), { pupils: [], lastNumber: 0 })).map(
    ({ number }) => number,
  );

test.each([
  ['Ana', 'Anna'],
  ['Ben', 'Benjamin'],
  ['Zoe Marsh', 'Zoë Marsh'],
  ['Ana', 'Ana Lopez'],
  ['Ana Lopez', 'Lopez, Ana'],
  ['Sam B', 'Sam Baker'],
  ['Mohamed Rahman', 'Mohammed Rahman'],
  ['Ana/A', 'Ana/B'],
])('%s keeps their number as %s', (before, after) => {
  expect(numbersAfter(['Ivo', before], [after, 'Ivo'])).toEqual([2, 1]);
});

test.each([
  ['Ben', 'Zoe'],
  ['Leo', 'Lea'],
  ['Sam Baker', 'Sam Okafor'],
  ['Ana Lopez', 'Luis Lopez'],
  ['Child 1', 'Child 12'],
])('the line of %s does not pass their results to %s', (before, after) => {
  expect(numbersAfter(['Ivo', before], ['Ivo', after])).toEqual([1, 3]);
});

test('a child who is taken off the list and put back has their number again', () => {
  expect(numbersAfter(['Ana', 'Ben'], [], ['Cleo'], ['Ben', 'Cleo', 'Ana'])).toEqual([2, 3, 1]);
});

test('of two namesakes, the one who stays is known by their group', () => {
  expect(numbersAfter(['Sam (1)/A', 'Sam (2)/B'], ['Sam/B'])).toEqual([2]);
});

test('through any edits, a number always means the same child', () => {
  const lists = fc.array(fc.shuffledSubarray(NAMES.slice(0, 12)), { maxLength: 6 });
  const property = fc.property(lists, (edits) => {
    const owners = new Map();
    let roster = { pupils: [], lastNumber: 0 };
    for (const list of edits) {
      roster = enrolled(roster, listOf(list));
      for (const { number, name } of roster.pupils) {
        expect(owners.get(number) ?? name).toBe(name);
        owners.set(number, name);
      }
      expect(roster.pupils).toHaveLength(new Set(owners.values()).size);
    }
  });
  fc.assert(property, { seed: 21, numRuns: 25 });
});

test('the teacher can overrule both guesses', () => {
  const before = classOf(['Ana', 'Robert']);
  const after = enrolled(before, listOf(['Anna', 'Bob']));
  const folders = [1, 2].map((number) => ({ number, games: gamesOf(number, number), handhelds: [] }));
  const counts = (roster) => present(roster).map((pupil) => folderOf(pupil, folders).games.length);
  expect(counts(after)).toEqual([1, 0]);
  expect(counts(joined(after, after.pupils[2], 3))).toEqual([1, 2]);
  const [{ was }] = renamed(before, after);
  expect(counts(parted(after, was))).toEqual([0, 0]);
  expect(parted(after, was).pupils.at(-1)).toMatchObject({ name: 'Ana', number: 1, hasLeft: true });
});

test('names in a link are first names, with as little more as tells them apart', () => {
  const names = [
    'Lopez, Ana',
    'DUPONT Léa',
    'TJ Holt',
    'Sam Baker',
    'Sam Brown',
    'Sam Okafor',
    'Mia Li',
    'Mia Lu',
  ];
  expect(shortNames(classOf(names).pupils).join()).toBe(
    'Ana,Léa,TJ,Sam Ba.,Sam Br.,Sam O.,Mia L. 7,Mia L. 8',
  );
});

test("a group's new task leaves the others theirs, and a slip in the menu costs nothing", () => {
  const tasksIn = (klass) => present(klass).map((pupil) => taskFor(pupil, klass).number);
  const set = (klass, work, day) => withTasks({ ...klass, groupWork: { 'group:b': work } }, day);
  const first = set(classOf(['Ana/A', 'Ben/B']), 'tens', MONDAY);
  expect(tasksIn(first)).toEqual([1, 2]);
  const slipped = set(first, 'doubles', MONDAY + 2);
  expect(tasksIn(slipped)).toEqual([1, 3]);
  expect(tasksIn(set(slipped, 'tens', MONDAY + 2))).toEqual([1, 2]);
  expect(tasksIn(set(slipped, 'tens', MONDAY + 9))).toEqual([1, 4]);
  expect(tasksIn(setAgain(first, MONDAY))).toEqual([3, 4]);
});

test('a Level column sets tasks, until one is set for all', () => {
  const klass = classOf([]);
  const levelled = withTasks(
    { ...klass, ...enrolled(klass, [{ ...listOf(['Ana'])[0], level: 'hard' }, ...listOf(['Ben'])]) },
    MONDAY,
  );
  const works = (now) => present(now).map((pupil) => taskFor(pupil, now).work);
  expect(works(levelled)).toEqual(['hard', 'easy']);
  expect(works(setForAll(levelled, 'tens', MONDAY))).toEqual(['tens', 'tens']);
});
