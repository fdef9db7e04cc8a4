import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readClassList } from '../../shared/classroom/class-list/read.ts';
import { decodeText } from '../../shared/text/decode-text.ts';
import { UsageError } from '../../shared/text/errors.ts';
import { LANGUAGES } from '../../words/languages.ts';

const canPrint = (name) => !/\p{sc=Han}/u.test(name);
const read = (text, options = {}) => readClassList(text, { lang: 'en', canPrint, ...options });
const names = (text) => read(text).children.map(({ name }) => name);

describe('one class, as teachers save it', () => {
  test.each([
    ['commas', 'name,level\nZoë Lee,easy\nBen Ng,table-7\n'],
    ['semicolons and capitals', 'NAME;LEVEL\r\nZoë Lee;EASY\r\nBen Ng;Table 7\r\n'],
    ['tabs, pasted', 'Name\tTopic\nZoë Lee\teasy\nBen Ng\ttable7'],
    ['no header', 'Zoë Lee,easy\nBen Ng,table-7'],
    ['names apart', 'Last name,First name,Level\nLee,Zoë,easy\nNg,Ben,table-7'],
    ['names apart and no header', '1\tZoë\tLee\teasy\n2\tBen\tNg\ttable-7'],
    ['a title and blank rows', 'Class 3B,\n,\nName,Level\n\nZoë Lee,easy\n,\nBen Ng,table-7\n\nTotal: 2,'],
    ['a register', 'ID,Student,Born,Grade Level,Level\n7,Zoë Lee,1/2/19,3,easy\n8,Ben Ng,2/3/19,3,table-7'],
    ["the game's titles", 'Name,Level\nZoë Lee,fácil\nBen Ng,table of 7'],
    ['both columns', 'Name,Level,Topic\nZoë Lee,easy,\nBen Ng,-,table-7'],
    ['German', 'sep=;\nName;Vorname;Stufe\nLee;Zoë;Leicht\nNg;Ben;7er-Reihe'],
    ['loose accents and spaces', ' Name , Level \n Zoe\u0308\u00a0 Lee ,easy \n"Ben\nNg",table-7'],
    ['a header on each page', 'Name,Level\nZoë Lee,easy\nName,Level\nBen Ng,table-7'],
  ])('%s', (_, text) => {
    expect(read(text).children).toEqual([
      { name: 'Zoë Lee', first: 'Zoë', last: 'Lee', given: 'Zoë', level: 'easy' },
      { name: 'Ben Ng', first: 'Ben', last: 'Ng', given: 'Ben', level: 'table-7' },
    ]);
  });

  test.each([
    'Ana\nBen\nCleo',
    'Name\nAna\nBen\nCleo',
    "Mrs Lee's class\nAna\nBen\nCleo",
    '1. Ana\n2. Ben\n3. Cleo',
    'Ana, Ben, Cleo',
  ])('names alone: %j', (text) => expect(names(text)).toEqual(['Ana', 'Ben', 'Cleo']));

  test('a comma inside a name stays', () => {
    expect(names('Lopez, Ana\nKhan, Ben')).toEqual(['Lopez, Ana', 'Khan, Ben']);
    expect(names('Name;Group\nLopez, Ana;A')).toEqual(['Lopez, Ana']);
  });

  test('UTF-16, as Excel saves "Unicode text"', () => {
    expect(names(decodeText(Buffer.from('\ufeffName\tGroup\r\nИван\tA', 'utf16le')))).toEqual(['Иван']);
  });

  test('without a header, the groups that were named show their column', () => {
    expect(read('Ana,A\nBen,B', { groups: ['a', 'B'] }).children).toMatchObject([
      { name: 'Ana', group: 'A' },
      { name: 'Ben', group: 'B' },
    ]);
  });
});

test.each([
  ['Sam\nAna\nsam', ['Sam (1)', 'Ana', 'sam (2)'], '2 children are called "Sam"'],
  ['Name\nAna\n\n李明', ['Ana', ''], 'Row 4: "李明" cannot be printed'],
  ['Name,Level\nAna,easy\n,hard', ['Ana', ''], 'Row 3 has no name'],
  ['Class 3B\nAna\nBen', ['Ana', 'Ben'], 'Row 1 is not taken for a child: "Class 3B"'],
  ['Owls\n\nAna\nBen\nCleo', ['Owls', 'Ana', 'Ben', 'Cleo'], 'Row 1 stands apart'],
  ['Ana,Lee\nBen,Ng', ['Ana Lee', 'Ben Ng'], 'Two columns are taken to make each name, as in "Ana Lee"'],
])('what is changed or in doubt gets a note: %j', (text, expected, note) => {
  expect(names(text)).toEqual(expected);
  expect(read(text).notes).toEqual([expect.stringContaining(note)]);
});

const rows = (count) => Array.from({ length: count }, (_, row) => `Child ${row}`).join('\n');

test.each([
  ['an unknown level', 'Class\n\nName,Level\nAna,eazy', /Row 4: "eazy".*starter, easy.*table-2 to table-12/],
  ['two levels', 'Name,Level,Topic\nAna,easy,tens', /Row 2 has both easy and tens/],
  ['Windows-1252', decodeText(Buffer.from('Ana\nJosé', 'latin1')), /Row 2 is not in UTF-8.*CSV UTF-8/],
  ['a workbook', 'PK\x03\x04', /workbook.*CSV UTF-8/],
  ['an open quote', 'Ana\n"Ben\nCleo', /Row 2 has a quotation mark/],
  ['a header alone', 'Name,Level\n', /no names/],
  ['1,001 children', rows(1001), /more than 1,000/],
  ['over 1 MB', 'a'.repeat(2 ** 20 + 1), /1 MB/],
])('%s is refused with its cause, in each language', (_, text, message) => {
  expect(() => read(text)).toThrow(message);
  const messages = LANGUAGES.map((lang) => {
    try {
      return read(text, { lang });
    } catch (error) {
      return error instanceof UsageError && error.message;
    }
  });
  expect(new Set(messages.filter((said) => typeof said === 'string')).size).toBe(LANGUAGES.length);
});

test('1,000 children are taken', () => expect(names(rows(1000))).toHaveLength(1000));

test('any text gives children or a message', () => {
  const piece = fc.constantFrom(...'Ana|Name|level|group|easy|3| |,|;|\t|"|\n|\n'.split('|'));
  const texts = fc.array(piece, { maxLength: 25, size: 'max' }).map((pieces) => pieces.join(''));
  const isHandled = (text) => {
    try {
      return read(text).children.length > 0;
    } catch (error) {
      return error instanceof UsageError;
    }
  };
  expect(fc.sample(texts, { seed: 1, numRuns: 1000 }).filter((text) => !isHandled(text))).toEqual([]);
});
