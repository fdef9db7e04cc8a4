import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packClass, unpackClass } from '../../../shared/classroom/class-link.ts';
import { surveyList } from '../../../shared/classroom/class-list/survey.ts';
import { nameOf, present, pupilWithId } from '../../../shared/classroom/class.ts';
import { imported, matched, readList, typedName } from '../../../shared/classroom/import.ts';
import { revised } from '../../../shared/classroom/revise.ts';
import { joined, withChange } from '../../../shared/classroom/roster.ts';
import { MOMENT, classOf, edited, labelsOf, listOf, usingList } from '../../support/classroom.ts';

const withText = (klass, text, overrides) =>
  edited(klass, (now) => imported(now, matched(now, readList(text, 'en', overrides).children)));
const inLink = (klass) => unpackClass(packClass(klass)).seats.map(({ label }) => label);
/** For each row: the number of the child whom it surely is, or those whom it may be. */
const verdicts = (klass, list) =>
  matched(klass, list).map(({ id, maybe }) =>
    id ? pupilWithId(klass, id).number : maybe.map(({ number }) => number),
  );

test('a row is a known child by a whole name that is unique on both sides, in any order, case or group', () => {
  const klass = classOf(['Ana Lopez/A', 'Ben Holt/A']);
  expect(verdicts(klass, listOf(['ben  holt/B', 'Cleo Marsh/B', 'Ana Lopez/A']))).toEqual([2, [], 1]);
});

test.each([
  ['Ella', 'Bella'],
  ['Ana', 'Anna'],
  ['Leo', 'Lea'],
  ['Ben', 'Benjamin'],
  ['Zoe Marsh', 'Zoë Marsh'],
  ['Ana', 'Ana Lopez'],
  ['Thomas James', 'James Thomas'],
  ['Sam Baker', 'Sam Okafor'],
  ['Mohamed Rahman', 'Muhammad Rahman'],
  ['Jo', 'Jo Li'],
])('%s and %s are a question, and two children unless the teacher says', (before, after) => {
  const klass = classOf(['Ivo', before]);
  const [, old] = klass.pupils;
  const rows = matched(klass, listOf(['Ivo', after]));
  expect(rows[1]).toMatchObject({ id: undefined, maybe: [old] });
  const silent = imported(klass, rows);
  expect(present(silent)[1].id).not.toBe(old.id);
  expect(pupilWithId(silent, old.id)).toMatchObject({ name: before, hasLeft: true });
  const told = imported(klass, [rows[0], { ...rows[1], id: old.id }]);
  expect(told.pupils.slice(1)).toMatchObject([{ id: old.id, name: after }]);
});

test('namesakes, and a name that returns, are questions', () => {
  const klass = classOf(['Sam/A', 'Sam/B', 'Oliver']);
  const both = [1, 2];
  expect(verdicts(klass, listOf(['Sam/B', 'Oliver']))).toEqual([both, 3]);
  expect(verdicts(klass, listOf(['Sam/B', 'Sam/A']))).toEqual([both, both]);
  expect(verdicts(klass, listOf(['Oliver', 'Oliver']))).toEqual([[3], [3]]);
  expect(verdicts(edited(klass, usingList(['Ivo'])), listOf(['Ivo', 'Oliver']))).toEqual([4, [3]]);
});

test('two rows cannot both be one child', () => {
  const klass = classOf(['Sam']);
  const [{ id }] = klass.pupils;
  const rows = listOf(['Sam', 'Sam']).map((listed) => ({ listed, id }));
  expect(imported(klass, rows).pupils.map((pupil) => pupil.id === id)).toEqual([true, false]);
});

test("a school's id tells namesakes apart and survives a new surname, but is not believed against the name", () => {
  const rows = (...lines) => ['Student ID,Name', ...lines].join('\n');
  const klass = withText(classOf([]), rows('501,Sam Roe', '502,Sam Roe', '503,Maya Okafor', '504,Tom Reed'));
  const after = (...lines) => verdicts(klass, readList(rows(...lines), 'en').children);
  expect(after('502,Sam Roe', '503,Maya Smith', '501,Sam Roe')).toEqual([2, 3, 1]);
  const twice = [{ name: 'Tom Reed', schoolId: '888' }, { name: 'Tom Reed' }];
  expect(verdicts(klass, twice)).toEqual([[4], [4]]);
  expect(after('504,Isla Moss', '777,Maya Okafor')).toEqual([[4], [3]]);
});

test('a list without groups leaves the groups and the labels that the teacher typed', () => {
  const klass = classOf(['Robert Vane/Red']);
  const typed = edited(klass, (now) => withChange(now, [now.pupils[0].id], { ownLabel: 'Bob' }));
  expect(withText(typed, 'Robert Vane').pupils).toMatchObject([{ label: 'Bob', group: 'Red' }]);
});

test('a label is a given name, with as little more as tells two apart, and a sheet has the same number', () => {
  const klass = classOf(
    'Ana Lopez|Léa Dupont|Sam Baker|Sam Brown|Sam Okafor|Mia Li|Mia Lu|Zoe|Zoë|Tom Reed|Tom Reed'.split('|'),
  );
  expect(labelsOf(klass).join()).toBe('Ana,Léa,Sam 3,Sam 4,Sam O.,Mia 6,Mia 7,Zoe 8,Zoë 9,Tom 10,Tom 11');
  expect(klass.pupils.slice(-3).map(nameOf)).toEqual(['Zoë (9)', 'Tom Reed (10)', 'Tom Reed (11)']);
  const sorted = edited(klass, (now) => ({ ...now, pupils: now.pupils.toReversed() }));
  for (const { id, label } of unpackClass(packClass(sorted)).seats)
    expect(label).toBe(pupilWithId(klass, id).label);
});

test.each(['Ana', 'ana', 'Sam 3', '4', 'Sam'])(
  'no two labels are alike, also if one is typed as %s',
  (ownLabel) => {
    const klass = withText(classOf([]), 'Name\nAna\nSam\nSam\nx@school.example\nBen\nCleo');
    for (const typed of [klass.pupils.slice(-1), klass.pupils.slice(-2)]) {
      const ids = typed.map(({ id }) => id);
      const labels = labelsOf(edited(klass, (now) => withChange(now, ids, { ownLabel })));
      expect(new Set(labels.map((label) => label.toLowerCase())).size).toBe(6);
    }
  },
);

test.each([
  ['Nora Vale (EAL)\nOwen Pike\nPriya Shah, SEN\nRui Costa - FSM', /EAL|SEN|FSM|Vale|Pike|Shah|Costa/],
  ['Sam (EAL)\nSam (SEN)\nSam PP', /[ESP]\.|EAL|SEN|PP/],
  ['Surname Forename,Reg\nOkafor Maya,4A\nBrandt Leo,4A', /Okafor|Brandt/],
  ['Achternaam Voornaam\nOkafor Maya\nBrandt Leo', /Okafor|Brandt/],
  ['Surname\nOkafor\nBrandt', /Okafor|Brandt/],
  ['出席番号,氏名\n1,青木一郎\n2,井上さくら', /青木|井上/],
  ['김민준\n이서연', /김|이/],
  ['maya.okafor@school.example\nleo.brandt@school.example', /okafor|brandt|@/i],
  ['Address\n12 Elm Street\n14 Elm Street', /Elm|1[24]/],
])('the link for %j holds no private word', (text, words) => {
  expect(inLink(withText(classOf([]), text)).join()).not.toMatch(words);
});

test('where the given name is unsure the link has a number, until the teacher types it or says what the column holds', () => {
  const text = 'Xyzzy,Reg\nMaya Okafor,4A\nLeo Brandt,4A\nPriya Nair,4A';
  const unsure = withText(classOf([]), 'Name\n青木一郎\n井上さくら');
  expect(labelsOf(unsure)).toEqual(['1', '2']);
  expect(
    labelsOf(edited(unsure, (now) => withChange(now, [now.pupils[0].id], { ownLabel: '一郎' }))),
  ).toEqual(['一郎', '2']);
  expect(labelsOf(withText(classOf([]), text))).toEqual(['1', '2', '3']);
  const roles = { [surveyList(text, { lang: 'en' }).columns[0].key]: 'full' };
  expect(labelsOf(withText(classOf([]), text, { roles }))).toEqual(['Maya', 'Leo', 'Priya']);
});

test('every list that the reader is tested on gives a link without a surname', () => {
  for (const file of readdirSync('tests/fixtures/class-lists')) {
    const klass = withText(classOf([]), readFileSync(`tests/fixtures/class-lists/${file}`, 'utf8'));
    const words = inLink(klass).flatMap((label) => label.split(' '));
    expect(words.length).toBeGreaterThan(0);
    expect(klass.pupils.filter(({ last }) => words.includes(last))).toEqual([]);
  }
});

test('a name that is typed into the table brings no tag or surname into the link', () => {
  const surnameFirst = { name: 'Okafor Maya', given: 'Maya', last: 'Okafor' };
  const givenAfter = (text, old) => typedName(text, 'en', old).given;
  expect(givenAfter('Anna Lopez', { name: 'Ana Lopez', given: 'Ana' })).toBe('Anna');
  expect(givenAfter('Lopez, Ana')).toBe('Ana');
  expect(givenAfter('Priya Shah, SEN')).not.toBe('SEN');
  expect(givenAfter('Okafur Maya', surnameFirst)).toBe('Maya');
  expect(givenAfter('Okafor Mia', surnameFirst)).toBeUndefined();
  expect(givenAfter('Okafor Mia', { name: 'Okafor Maya' })).toBeUndefined();
});

test('results move to another child only when the teacher says, and undo moves them back', () => {
  const klass = edited(classOf(['Robert']), usingList(['Bob']));
  const [bob, robert] = klass.pupils;
  const one = edited(klass, (now) => joined(now, robert.id, bob.id));
  expect([one.pupils.length, pupilWithId(one, robert.id).name]).toEqual([1, 'Bob']);
  expect(pupilWithId(revised(one, klass, MOMENT), robert.id).name).toBe('Robert');
});
