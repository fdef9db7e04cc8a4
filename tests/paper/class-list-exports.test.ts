import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readClassList } from '../../shared/classroom/class-list/read.ts';
import { surveyList } from '../../shared/classroom/class-list/survey.ts';
import { groupsIn } from '../../cli/print/groups.ts';
import { decodeText } from '../../shared/text/decode-text.ts';

const fixture = (name) =>
  decodeText(readFileSync(new URL(`../fixtures/class-lists/${name}`, import.meta.url)));
const read = (text, options) => readClassList(text, { lang: 'en', ...options });
/** Each child as "name", or "name/group". */
const shown = (text, options) =>
  read(text, options)
    .children.map(({ name, group }) => (group ? `${name}/${group}` : name))
    .join('; ');

test.each([
  ['canvas.csv', 'Holt, Mira; Renner, Tobias; Okafor, June'],
  ['four-to-a-line.txt', 'Mira; Toby; June; Omar; Lena; Emre; Ines; Kofi'],
  ['graded-groups.csv', 'Mira Holt/A+; Toby Renner/A; June Okafor/A-'],
  ['onde.csv', 'Maëlle ROUSSEL/CE2; Yanis BENALI/CE2; Zoé FAURE/CE2'],
  ['outlook.txt', 'Mira Holt; Tobias Renner; June Okafor'],
  ['sims.csv', 'Mira Holt; Toby Renner; June Adeyemi'],
  ['typed-above-pasted.txt', 'Mira Holt/Red; Toby Renner/Blue; June Okafor/Red'],
  ['vietnamese-header.csv', 'Đặng Thị Hường; Võ Quốc Việt; Lý Ngọc Diễm'],
  ['webuntis.csv', 'Lena Brandt; Emre Yılmaz; Jonas Köhler'],
  ['word-o-bullets.txt', 'Mira Holt; Tobias Renner; June Okafor'],
])('%s', (name, children) => expect(shown(fixture(name))).toBe(children));

// Written from memory of these systems' layouts, not saved from them.
describe('three children', () => {
  test.each([
    [
      'Google Classroom',
      'Last Name,First Name,Email Address,Quiz\nDate,,,12 Jan\nPoints,,,20\nClass average,,,16.5\nHolt,Mira,m@s.example,18\nRenner,Toby,t@s.example,15\nOkafor,June,j@s.example,',
    ],
    [
      'a gradebook in Dutch',
      'Leerling,Nummer,Toets\nHaalbare score,,20\nMira Holt,301,18\nToby Renner,302,15\nJune Okafor,303,',
    ],
    [
      'Teams attendance',
      '1. Summary\nMeeting title\tMaths\nAttended participants\t4\n\n2. Participants\nName\tFirst Join\tEmail\tRole\nAnn Lee\t9:00\ta@s.example\tOrganizer\nMira Holt\t9:01\tm@s.example\tAttendee\nToby Renner\t9:01\tt@s.example\tAttendee\nJune Okafor\t9:02\tj@s.example\tAttendee\n\n3. In-Meeting Activities\nName\tJoin Time\tEmail\tRole\nMira Holt\t9:01\tm@s.example\tAttendee',
    ],
    [
      'Teams grades',
      'Full Name,First Name,Last Name,Email Address,Assignment\nMira Holt,Mira,Holt,m@s.example,Quiz 1\nToby Renner,Toby,Renner,t@s.example,Quiz 1\nJune Okafor,June,Okafor,j@s.example,Quiz 1\nMira Holt,Mira,Holt,m@s.example,Quiz 2',
    ],
    [
      'Moodle',
      '"First name",Surname,"ID number","Email address","Course total (Real)"\nMira,Holt,,m@s.example,-\nToby,Renner,,t@s.example,9.00\nJune,Okafor,,j@s.example,-\nOverall average,,,,9.00',
    ],
    [
      'PowerSchool',
      'Student_Number\tLast_Name\tFirst_Name\tPreferred_Name\tGrade_Level\n1001\tHolt\tMiranda\tMira\t3\n1002\tRenner\tTobias\tToby\t3\n1003\tOkafor\tJune\t\t3',
    ],
    [
      'a whole name and a preferred one',
      'Name,Known as\nMiranda Holt,Mira\nTobias Renner,Toby Renner\nJune Okafor,',
    ],
    [
      'Arbor',
      'Arbor Student ID,Student,Year Group,Reg. Form,Guardian Name\n71,Mira Holt,Year 3,3B,Ann Holt\n72,Toby Renner,Year 3,3B,Bo Renner\n73,June Okafor,Year 3,3B,Cy Okafor',
    ],
    [
      'a parent under the same headings',
      'First name,Last name,Phone,First name,Last name\nMira,Holt,0123,Ann,Lee\nToby,Renner,0124,Bo,Ng\nJune,Okafor,0125,Cy,Ode',
    ],
    ['"Student" above numbers', 'Student,Name\nS301,Mira Holt\nS302,Toby Renner\nS303,June Okafor'],
    [
      'Untis',
      'Name;Langname;Vorname;Klasse\nHoltMir;Holt;Mira;3b\nRenneTob;Renner;Toby;3b\nOkafoJun;Okafor;June;3b',
    ],
    ['Schild', 'Nachname;Vorname;Rufname;Klasse\nHolt;Miranda Sophie;Mira\nRenner;Toby;\nOkafor;June;'],
    [
      'a Finnish header',
      'Luokka 3B\n\nNro;Etunimi;Sukunimi;Syntymäaika\n1;Mira;Holt;2.3.2018\n2;Toby;Renner;11.7.2018\n3;June;Okafor;23.10.2018',
    ],
    ['a Turkish header above sexes', 'Adı Soyadı;Cinsiyet\nMira Holt;F\nToby Renner;M\nJune Okafor;F'],
    [
      'a Japanese header',
      '氏名,メール\nMira Holt,m@s.example\nToby Renner,t@s.example\nJune Okafor,j@s.example',
    ],
    [
      'IDs and no header',
      'S301,Mira,Holt,m@s.example\nS302,Toby,Renner,t@s.example\nS303,June,Okafor,j@s.example',
    ],
    ['a register of days', 'Name,1,2\nMira Holt,4,5\nToby Renner,1,\nJune Okafor,3,2'],
    ['logins and no header', 'mholt,Mira,Holt\ntrenner,Toby,Renner\njokafor,June,Okafor'],
    ['a count below', 'Élève;Classe\nMira Holt;CE2\nToby Renner;CE2\nJune Okafor;CE2\n3 élèves;'],
    ['two to a line', 'Mira Holt, Toby Renner,\nJune Okafor'],
    ['marks and no header', 'Mira Holt,absent\nToby Renner,15\nJune Okafor,17'],
    ['the teacher first on each row', 'Ann Lee\tMira Holt\nAnn Lee\tToby Renner\nAnn Lee\tJune Okafor'],
    ['parents and no header', 'Mira Holt\tAnn Holt\nToby Renner\tBo Renner\nJune Okafor\tCy Ode'],
    [
      'Gmail',
      'To: "Mira Holt" <m@s.example>, Toby Renner <t@s.example>,\nx@s.example, \'June Okafor\' <j@s.example>',
    ],
    [
      'an address on each line',
      'Mira Holt <m@s.example>;\nToby Renner (t@s.example);\nJune Okafor j@s.example',
    ],
    ["Word's bullets", '\uf0b7\tMira Holt\n\uf0b7\tToby Renner\n\uf0b7\tJune Okafor'],
    ["Word's letters", 'a)\tMira Holt\nb)\tToby Renner\nc)\tJune Okafor'],
    ['numbers without a dot', '1 Mira Holt\n2 Toby Renner\n3 - June Okafor'],
    ["Word's table", 'Mira Holt\tToby Renner\nJune Okafor\t'],
    ['a register side by side', 'No,Name,No,Name\n1,Mira Holt,3,June Okafor\n2,Toby Renner,4,'],
    [
      'a PDF',
      'No   Name          Born\n1    Mira Holt     2/3/18\n2    Toby Renner   4/5/18\n3    June Okafor   6/7/18',
    ],
    ['Markdown', '| # | Name |\n|---|---|\n| 1 | Mira Holt |\n| 2 | Toby Renner |\n| 3 | June Okafor |'],
  ])('%s', (_, text) => {
    expect(shown(text)).toBe('Mira Holt; Toby Renner; June Okafor');
    expect(
      read(text)
        .children.map(({ first, last }) => `${first}|${last}`)
        .join(),
    ).toBe('Mira|Holt,Toby|Renner,June|Okafor');
  });

  test.each([
    'Mira Holt\tOwls\nToby Renner\tFoxes\nJune Okafor\tOwls',
    'Mira Holt - Owls\nToby Renner - Foxes\nJune Okafor - Owls',
    'Owls,Mira Holt\nFoxes,Toby Renner\nOwls,June Okafor',
    'Mira,Holt,Owls\nToby,Renner,Foxes\nJune,Okafor,Owls',
    'Oppilas,Ryhmä\nMira Holt,Owls\nToby Renner,Foxes\nJune Okafor,Owls',
    'Name, Group\nMira\tHolt\tOwls\nToby\tRenner\tFoxes\nJune\tOkafor\tOwls',
    'Name,Year group,Maths set\nMira Holt,3,Owls\nToby Renner,3,Foxes\nJune Okafor,3,Owls',
    'Name,Level,Group\nMira Holt,Year 3,Owls\nToby Renner,Year 3,Foxes\nJune Okafor,Reception,Owls',
  ])('in groups: %j', (text) =>
    expect(shown(text)).toBe('Mira Holt/Owls; Toby Renner/Foxes; June Okafor/Owls'),
  );
});

test.each([
  ['Élève;Né(e) le\nLE GALL Marie Anne;02/03/2018', 'LE GALL Marie Anne', 'Marie Anne', 'LE GALL'],
  ["Nom;Nom d'usage;Prénom\nROUSSEL;FAURE;Zoé", 'Zoé FAURE', 'Zoé', 'FAURE'],
  [
    'Alumno/a,Nº Id. Escolar,Unidad\n"García López, Ana María",1234567,3º A',
    'García López, Ana María',
    'Ana María',
    'García López',
  ],
  ['Primer apellido;Segundo apellido;Nombre\nGarcía;López;Ana', 'Ana García López', 'Ana', 'García López'],
  ['Holt, Mira <m@s.example>; Renner, Toby <t@s.example>', 'Holt, Mira', 'Mira', 'Holt'],
  ['Name,Group\nHolt, Mira,Red', 'Holt, Mira', 'Mira', 'Holt'],
  ['García López, Ana María\nRuiz Gil, José Luis', 'García López, Ana María', 'Ana María', 'García López'],
  ['Kind, Mira;2/3/18\nNg, Ben;4/5/18', 'Kind, Mira', 'Mira', 'Kind'],
  ['Ana,Lee,2/3/18\nBo,Kind,4/5/18\nCy,Ng,6/7/18', 'Ana Lee', 'Ana', 'Lee'],
  ['Ana Lee,Table 1\nBo Ng,Table 2', 'Ana Lee', 'Ana', 'Lee'],
  ['Name, Group\nHolt, Mira\tRed\nNg, Ben\tBlue', 'Holt, Mira', 'Mira', 'Holt'],
  ['Ana María\tGarcía López\nJosé Luis\tRuiz Gil', 'Ana María García López', 'Ana María', 'García López'],
  ['Red: Ana Lee, Ben Ng\nBlue: Cy Ode, Di Po', 'Ana Lee', 'Ana', 'Lee'],
  ['HOLT\tMira\nRENNER\tToby', 'HOLT Mira', 'Mira', 'HOLT'],
  ['Ana,Lee\nBen,Lee\nCleo,Green', 'Ana Lee', 'Ana', 'Lee'],
  ['STT,Họ và tên\n1,Võ Quốc Việt', 'Võ Quốc Việt', 'Việt', 'Võ Quốc'],
])('the parts of a name: %j', (text, name, first, last) => {
  expect(read(text).children[0]).toMatchObject({ name, first, last });
});

test('groups that differ by a grade stay apart', () => {
  const { children } = read('Name,Group\nA,A+\nB,A\nC,A-\nD,a −\nE,1.1\nF,11');
  expect(groupsIn(children)).toEqual(['A+', 'A', 'A-', '1.1', '11']);
});

test('it says which columns it took, and which rows it did not', () => {
  expect(read(fixture('sims.csv')).summary).toEqual([
    'Read 3 children, under the header in row 1.',
    'First name: column 5 "Preferred Forename", or else column 3 "Legal Forename".',
    'Surname: column 4 "Preferred Surname", or else column 2 "Legal Surname".',
    'Not used: column 1 "Adno", column 6 "Year of Entry".',
  ]);
  expect(read(fixture('canvas.csv')).notes).toEqual([
    expect.stringMatching(/^Row 2 is not taken for a child: "Points Possible/),
    expect.stringMatching(/^Row 6 is not taken for a child: "Student, Test/),
  ]);
});

test.each([
  [
    'Name,ID,Born\n"Holt, Mira",301,1/2/18\n"Ng, Ben",302,2/2/18\nMax Ode,,3/2/18',
    3,
    'Row 4 lacks the number',
  ],
  ['Ana\tLee\nBen\tNg\tleft in May\nCleo\tOde', 3, 'Row 2: "left in May" is left out'],
  ['Ana\nBen, Cleo\nDan\nEve', 4, 'Row 2 stands apart'],
  ['Nimi\nAna Lee\nBen Ng', 3, 'Row 1 stands apart'],
  ['Name, Group\nAna Red\nBen Blue', 2, 'Nothing stands under "Group"'],
  ['No,Name\n1,Ana\n2,\n3,', 1, 'Rows 3, 4 have no name'],
  ['Name,Mail\nAna,a@s.example\nAna,a@s.example', 1, 'Row 3 names a child again'],
])('nothing goes or stays in silence: %j', (text, count, note) => {
  expect(read(text).children).toHaveLength(count);
  expect(read(text).notes).toContainEqual(expect.stringContaining(note));
});

test("the teacher's choices outlast an edit of the list, and do not carry over to another", () => {
  const text = 'Name,Called,Set\nMiranda Holt,Mira,1\nAnn Lee,Ann,1\nTobias Renner,Toby,2';
  const { columns, rows } = surveyList(text, { lang: 'en' });
  const overrides = {
    roles: { [columns[1].key]: 'full', [columns[2].key]: 'none' },
    isChild: { [rows[2].key]: false },
  };
  expect(shown(`Class 3B\n${text.replace('\n', '\nJune Okafor,June,2\n')}`, { overrides })).toBe(
    'June; Mira; Toby',
  );
  expect(shown('Name,Born\nAnn Lee,1/2/18', { overrides })).toBe('Ann Lee');
});
