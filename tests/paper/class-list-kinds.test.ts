/** Who a list holds, in which groups, and what of each name may reach the class's link. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { childrenIn } from '../../shared/classroom/class-list/read.ts';
import { surveyList } from '../../shared/classroom/class-list/survey.ts';

const fixture = (name) => readFileSync(new URL(`../fixtures/class-lists/${name}`, import.meta.url), 'utf8');
const read = (text, overrides?) => childrenIn(text, { lang: 'en', overrides });
const each = (text, show, overrides?) => read(text, overrides).children.map(show).join('; ');
const given = ({ given }) => given ?? '?';

test.each([
  [fixture('tags.txt'), '?; Owen; ?; Rui'],
  [fixture('surname-forename.csv'), 'Maya; Leo; Priya; Tom'],
  [fixture('names-without-spaces.csv'), '?; ?; ?; ?; ?'],
  ['ava.li@s.example\nben@s.example', '?; ?'],
  ['Email\nava@s.example\nben@s.example', '?; ?'],
  ['Username\nmokafor\nlbrandt', '?; ?'],
  ['Surname\nHolt\nNg', '?; ?'],
  ['Nom\nDupont Marie\nMartin Paul', '?; ?'],
  ['Nom\nDUPONT Marie\nMARTIN Paul', 'Marie; Paul'],
  ['Oppilas,Nro\nVirta Aino,1\nKoski Eino,2', '?; ?'],
  ['Oppilas\nVirta Aino\nKoski Eino\nNiemi Aada', '?; ?; ?; ?'],
  ['Priya Shah, asthma\nOwen Pike, Nut allergy\nAl Li, Glasses', '?; ?; ?'],
  ['Ava Li\nBen Ng\nCy Po, Glasses\nSEN Di Fu\nEd Go*\nde Vries Daan\nFayHolt', 'Ava; Ben; ?; ?; ?; ?; ?'],
  ['Priya Shah,SEN\nOwen Pike,\nAva Li,EAL', 'Priya; Owen; Ava'],
  ['First name\nMira Holt\nBen Ng', 'Mira; Ben'],
  ['First name,Surname\nMary Ann,Holt\nBen (twin),Ng', 'Mary Ann; ?'],
  ['青木,一郎\n井上,さくら', '?; ?'],
  ['姓,名\n青木,一郎\n井上,さくら', '一郎; さくら'],
  ['12 Elm Street\n14 Oak Road', '?; ?'],
  ['Name\tGroup\nLopez, Ana\nDUPONT Léa\nSam Baker', '?; ?; Sam'],
  ['Holt, Mira\nNg, Ben', 'Mira; Ben'],
  ['Sam B.\nSam 2\nMary-Jane O’Neil\nJo\nИван Петров', 'Sam; Sam; Mary-Jane; Jo; Иван'],
])('only a plain given name may reach the link: %j', (text, names) => expect(each(text, given)).toBe(names));

test('a column that the teacher has set is understood', () => {
  const text = 'Elev,Nro\nAva Li,1\nBen Ng,2';
  const [{ key }] = surveyList(text, { lang: 'en' }).columns;
  expect([each(text, given), each(text, given, { roles: { [key]: 'full' } })]).toEqual(['?; ?', 'Ava; Ben']);
});

test.each([
  [fixture('tags.txt'), 'Nora Vale; Owen Pike; Priya Shah; Rui Costa'],
  [
    'Ava Li - EAL\nBen Ng [FSM, PP]\nCy Po SEN\nPriya Sen\nAmit SEN',
    'Ava Li; Ben Ng; Cy Po; Priya Sen; Amit SEN',
  ],
  [fixture('last-initial.csv'), 'Sam B; Ava K; Sam T; Leo M'],
  ['First name,Initial,Surname\nSam,J,Bell', 'Sam Bell'],
  [
    fixture('name-prefix.csv'),
    'Sanne de Vries; Daan Bakker; Fleur van der Meer; Daan van den Berg; Noor Smit; Daan van Dijk',
  ],
  ['Sanne;de;Vries\nDaan;;Bakker\nFleur;van der;Meer', 'Sanne de Vries; Daan Bakker; Fleur van der Meer'],
  ['Rufname;Namenszusatz;Nachname\nOtto;von;Berg\nAnn;;Li', 'Otto von Berg; Ann Li'],
  ['Last name,Born,Etunimi\nVirta,1.2.18,Aino\nKoski,3.4.18,Eino', 'Aino Virta; Eino Koski'],
  ['First name,Sukunimi\nAino,Virta\nEino,Koski', 'Aino Virta; Eino Koski'],
  ['First name,Parent name\nAino,Ann\nEino,Bo', 'Aino; Eino'],
])('a sheet has the whole name, and no tag: %j', (text, names) =>
  expect(each(text, ({ name }) => name)).toBe(names),
);

test('surnames alone are pointed out', () =>
  expect(read('Surname,Born\nHolt,1/2/18').notes).toEqual([expect.stringContaining('Only surnames')]));

test.each([
  [fixture('a-row-for-each-parent.csv'), 'Maya 500; Leo 501; Priya 502; Tom 503; Isla 504; Omar 505'],
  ['UPN,Name,Contact\nA123,Sam Li,Ann\nA123,Sam Li,Bo\nA124,Sam Li,Cy', 'Sam A123; Sam A124'],
  ['Name,Kod\nAva Li,4401\nAva Li,4401\nBen Ng,4402\nBen Ng,4404\nCy Po,4403', 'Ava -; Ben -; Ben -; Cy -'],
  ['ID,Name\n500.0,Ava\n500.0,Ava\n501.0,Ben', 'Ava 500; Ben 501'],
  ['No,Name\n1,Ava\n2,Ben', 'Ava -; Ben -'],
  ['ID,Name\n700,Ava\n700,Ben', 'Ava -; Ben -'],
  ['Name,Born\nSam,01-02-2018\nSam,01-02-2018\nAva,02-02-2018\nBen,03-02-2018', 'Sam -; Sam -; Ava -; Ben -'],
])('rows with one id are one child, and a count of rows is no id: %j', (text, children) =>
  expect(each(text, ({ first, id = '-' }) => `${first} ${id}`)).toBe(children),
);

test.each([
  [fixture('groups-as-headings.txt'), { 'Red group': 'Ava Ben Cleo', 'Blue group': 'Dev Ella Finn' }],
  [
    fixture('a-column-for-each-group.txt'),
    { Red: 'Ava Ben Cleo', Blue: 'Dev Ella Finn', Green: 'Gita Hugo' },
  ],
  ['Red\nAva\nBen\nBlue\nCy\nDi', { Red: 'Ava Ben', Blue: 'Cy Di' }],
  ['Class 4A\n\nSet 1\nAva\nBen\n\nSet 2\nCy\nDi', { 'Set 1': 'Ava Ben', 'Set 2': 'Cy Di' }],
  ['Ants:\n1. Ava Li\n2. Ben Ng\nBees:\n1. Cy Po', { Ants: 'Ava Ben', Bees: 'Cy' }],
  ['Herons\nAva Li\nBen Ng\n\nSwifts\nCy Po\nDi Fu', { Herons: 'Ava Ben', Swifts: 'Cy Di' }],
  ['Maths\nGroup 1,Group 2\nAva Li,Cy Po\nBen Ng,', { 'Group 1': 'Ava Ben', 'Group 2': 'Cy' }],
  [
    'Red table\nFirst,Last\nAva,Li\n\nBlue table\nFirst,Last\nCy,Po',
    { 'Red table': 'Ava', 'Blue table': 'Cy' },
  ],
  ['Ava\nViolet\nBen\nBlue\nCy', { none: 'Ava Violet Ben Blue Cy' }],
  ['James\nAva\n\nLucas\nBen', { none: 'James Ava Lucas Ben' }],
])('groups are found in the layout: %j', (text, expected) => {
  const groups = {};
  for (const { first, group = 'none' } of read(text).children)
    groups[group] = `${groups[group] ?? ''} ${first}`.trim();
  expect(groups).toEqual(expected);
});

test('a column of remarks beside the groups holds no children', () =>
  expect(each('Red,Blue,Notes\nAva,Dev,Asthma\nBen,Ella,', ({ name, group }) => `${name} ${group}`)).toBe(
    'Ava Red; Ben Red; Dev Blue; Ella Blue',
  ));
