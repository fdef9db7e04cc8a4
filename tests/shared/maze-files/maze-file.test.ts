import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { UsageError } from '../../../shared/text/errors.ts';
import { NO_GOAL, parseMazeFile, parseMazeFiles } from '../../../shared/maze-files/maze-file.ts';
import { mazeFileText } from '../../../shared/maze-files/maze-text.ts';

const FIGURE = readFileSync('mazes/figure-1.txt', 'utf8');
const RULES = 'rules: +1 +2 -1 -2';
const ROWS = FIGURE.trim()
  .split('\n')
  .slice(2)
  .map((line) => line.split(' '));
const NUMBERS = ROWS.flat().map((word) => word.replace(/\D/g, ''));
const CLEAN = {
  grid: { width: 16, height: 12, rules: '+1 +2 -1 -2', cells: Uint8Array.from(NUMBERS, Number) },
  goal: 188,
  notes: [],
  remarks: [],
};

const table = (separator, cell = (word) => word) =>
  ROWS.map((row) => row.map(cell).join(separator)).join('\n');
const withCell = (row, column, word, separator = ' ') =>
  `${RULES}\n${ROWS.with(row - 1, ROWS[row - 1].with(column - 1, word))
    .map((r) => r.join(separator))
    .join('\n')}`;
const numeric = (format) => (word) => (word[0] === '[' ? word : format(Number(word)));

describe('Figure 1 reads the same', () => {
  it.each(
    Object.entries({
      'as shipped': FIGURE,
      'with commas': `${RULES}\n${table(',')}`,
      'with commas and spaces': `${RULES}\n${table(', ')}`,
      'with semicolons': `${RULES}\n${table(';')}`,
      'with tabs': `${RULES}\n${table('\t')}`,
      'with no-break spaces': FIGURE.replaceAll(' ', '\u00a0'),
      'with every cell quoted': `"# note"\n"${RULES}"\n${table(',', (word) => `"${word}"`)}`,
      'with text cells': `${RULES}\n${table(',', (word) => `="${word}"`)}`,
      'without leading zeros': `${RULES}\n${table(' ', numeric(String))}`,
      'with decimal commas': `${RULES}\n${table(
        ';',
        numeric((value) => `${value},00`),
      )}`,
      'with exponents': `${RULES}\n${table(
        ',',
        numeric((value) => value.toExponential(2)),
      )}`,
      'with CRLF and a byte-order mark': `\ufeff${FIGURE.replaceAll('\n', '\r\n')}`,
      'with CR alone': FIGURE.replaceAll('\n', '\r'),
      'with blank and empty rows': FIGURE.replaceAll('\n', '\n\n,,,\n'),
      'with empty columns on both sides': `,${RULES},,,\n${table(',').replace(/^.*$/gm, ',,$&,')}`,
      'under titles that hold numbers': `Maze 3\n2026\n25 12 2026\nRules of the game\n${FIGURE}`,
      'with a title under the rules': `${RULES}\nWeek 3 of 12\n${table(' ')}`,
      'with lettered columns': `${RULES}\n${'ABCDEFGHIJKLMNOP'.split('').join()}\n${table(',')}`,
      'with a footnote': `${FIGURE}Good luck, class 4!`,
      'with the rules below': `${table(' ')}\n${RULES}`,
      'with the rules a cell each': `Rules,1,2,-1,-2,,\n${table(',')}`,
      'with the rules on the next line': `RULES:\n−2 −1 +2 +1\n${table(' ')}`,
      'as a Markdown table': `${RULES}\n${table(' | ').replace(/^.*$/gm, '| $& |').replace('\n', '\n|--|--|\n')}`,
      'with spaces in the brackets': FIGURE.replace('[80]', '[ 80 ]'),
    }),
  )('%s', (_, text) => expect(parseMazeFile(text)).toEqual(CLEAN));
});

describe('an error names its cause', () => {
  it.each([
    [
      'a letter in the first row',
      withCell(1, 1, '8O'),
      'Row 1, column 1 (line 2): "8O" is not a whole number',
    ],
    ['a word in the last row', withCell(12, 2, 'none'), 'Row 12, column 2 (line 13): "none"'],
    ['a number too large', withCell(3, 4, '1001'), 'Row 3, column 4 (line 4): "1001"'],
    ['a thousand with a separator', 'rules: +100\n800\t900\n700\t1,000', 'could be one or a thousand'],
    ['a negative number', withCell(3, 4, '-5'), 'Row 3, column 4'],
    ['a fraction', withCell(3, 4, '7.5'), 'Row 3, column 4'],
    ['a broken formula', withCell(5, 1, '#REF!', ','), 'Row 5, column 1 (line 6): "#REF!"'],
    ['an empty cell', withCell(2, 7, '', ','), 'Row 2, column 7 (line 3) is empty'],
    ['an empty first cell', withCell(2, 1, '', '\t'), 'Row 2, column 1 (line 3) is empty'],
    ['a remark in a cell', withCell(2, 7, '81 maybe', ','), 'Row 2, column 8 (line 3): "maybe"'],
    ['a short first row', withCell(1, 16, '').replace(' \n', '\n'), 'has 15 numbers, but row 2 has 16'],
    [
      'text between rows',
      FIGURE.replace('\n80 31', '\npage two\n80 31'),
      'Line 6: "page two" stands between',
    ],
    ['two goals', withCell(2, 2, '[79]'), 'second goal, after row 2, column 2'],
    ['the start as goal', withCell(1, 1, '[86]'), 'is the start'],
    ['no rules', table(' '), 'Add --rules'],
    ['a wrong factor', FIGURE.replace('+2', 'x13'), 'Line 2: "x13" is not a factor'],
    ['a factor with no sign', FIGURE.replace('-1 -2', '-1,2'), '"2" is not a factor'],
    ['rules given twice', `${RULES}\n${FIGURE}`, 'Lines 1 and 3 both give rules'],
    ['rules inside the board', `1 2\n${RULES}\n3 4`, 'Line 2: the rules stand between'],
    ['a board too wide', `${RULES}\n${table(' ').replace(/$/gm, ' 55')}`, '17 wide and 12 tall'],
    ['one run of numbers', NUMBERS.join(' '), /Add --size 16x12 or --size 12x16.*\n.*Add --rules/],
    ['endless lines', '7\n'.repeat(2000), 'cannot have over 1000 lines'],
    ['no numbers', 'Dear all', 'no rows of numbers'],
    ['UTF-16', Buffer.from(FIGURE, 'utf16le').toString(), 'not UTF-8'],
    ['a Latin-1 sign', Buffer.from('rules: ×2\n1 2\n3 4', 'latin1').toString(), 'not UTF-8'],
    ['JSON', '{"width":2}', 'This is JSON'],
    ['a later format', `maze-format: 2\n${FIGURE}`, 'maze format 2'],
    ['several mazes', FIGURE + FIGURE, 'holds 2 mazes, and one is needed. The second begins on line 16'],
    ['a terminal escape', withCell(1, 2, '\x1b[2J'), '"?[2J"'],
  ])('%s', (_, text, message) => expect(() => parseMazeFile(text)).toThrow(message));
});

it.each(['ab cd', 'x y', 'Four Six', '?? ??', '#REF! #REF!', 'not a number'])(
  'a first or last row with two cells broken to %j is named, and not dropped',
  (broken) => {
    const rows = ['4 6 11 15', '10 9 13 2', '1 12 14 19', '20 5 17 15'];
    for (const row of [0, 3])
      for (const pair of [/^\d+ \d+/, /\d+ \d+$/]) {
        const text = `${RULES}\n${rows.with(row, rows[row].replace(pair, broken)).join('\n')}`;
        expect(() => parseMazeFile(text)).toThrow(`Row ${row + 1}, column`);
      }
  },
);

it('takes a title or a footnote as long as a row for text', () => {
  const { grid } = parseMazeFile(`${RULES}\nWeek 3 of 12\n4 6 11 15\n10 9 13 [2]\npage 1 of 2`);
  expect(grid.height).toBe(2);
});

it('reads numbers up to 1,000 and steps up to 100', () => {
  const { grid } = parseMazeFile('rules: -100 +100 +25\n700 800\n[1000] 900');
  expect([grid.rules, ...grid.cells]).toEqual(['+25 +100 -100', 700, 800, 1000, 900]);
});

describe('the goal, when none is marked,', () => {
  it('is the farthest reachable cell of the bottom row', () => {
    const { goal, notes } = parseMazeFile(FIGURE.replace('[80]', '80'));
    expect(goal).toBe(188);
    expect(notes).toEqual([expect.stringContaining('80 at row 12, column 13')]);
  });

  it('is the one further right of two equally far', () => {
    expect(parseMazeFile('rules: +1\n1 2 50\n50 3 50\n5 4 5').goal).toBe(8);
  });

  it('is missing if the bottom row is out of reach', () => {
    expect(parseMazeFile('rules: +1\n1 2\n7 7').goal).toBe(NO_GOAL);
  });
});

describe('options', () => {
  const options = { rules: '+1,+2,-1,-2', size: { width: 16, height: 12 } };

  it.each([' ', '\n'])('fold a run of numbers separated by %j', (separator) => {
    expect(parseMazeFile(NUMBERS.join(separator), options)).toMatchObject({ grid: CLEAN.grid, goal: 188 });
  });

  it('overrule the file, and say so', () => {
    const { grid, notes } = parseMazeFile(FIGURE, { rules: '+3', size: { width: 12, height: 16 } });
    expect(grid).toMatchObject({ width: 12, height: 16, rules: '+3' });
    expect(notes).toEqual([
      expect.stringContaining('--rules +3'),
      expect.stringContaining('folded to 12x16'),
    ]);
  });

  it('refuse a size that the numbers do not fill', () => {
    expect(() => parseMazeFile(NUMBERS.slice(1).join(), options)).toThrow(
      'needs 192 numbers, and the file has 191',
    );
  });
});

it.each([
  ['numbered columns', `1 2 3 4\n5 5 5 [5]`, 'only numbers the columns'],
  ['numbered rows', `1 7\n2 7\n3 7\n4 [7]`, 'only numbers the rows'],
  ['a title that could be a row', `Maze 3\n7 7\n7 [7]`, '"Maze 3", was read as text'],
  ['a top row with a word in it', `about 5 6 7\n7 7 7\n7 7 [7]`, '"about 5 6 7", was read as text'],
])('says how it read %s', (_, text, note) => {
  expect(parseMazeFile(`${RULES}\n${text}`).notes).toEqual([expect.stringContaining(note)]);
});

it('reads format 1', () => {
  expect(parseMazeFile(readFileSync('tests/fixtures/maze-format-1.txt', 'utf8'))).toEqual({
    grid: {
      width: 4,
      height: 3,
      rules: '+4 -5 x3 /2',
      cells: Uint8Array.of(7, 21, 25, 99, 40, 0, 20, 10, 1, 2, 15, 5),
    },
    goal: 11,
    notes: [],
    remarks: [],
  });
});

it('reads back any mazes that it wrote', () => {
  const side = fc.integer({ min: 2, max: 16 });
  const anyFile = fc.tuple(side, side).chain(([width, height]) =>
    fc.record({
      grid: fc
        .uint8Array({ min: 0, max: 99, minLength: width * height, maxLength: width * height })
        .map((cells) => ({ width, height, rules: '+4 +4 -2 x3 /3', cells })),
      goal: fc.integer({ min: 1, max: width * height - 1 }),
    }),
  );
  fc.assert(
    fc.property(fc.array(anyFile, { minLength: 1, maxLength: 3 }), (files) => {
      const text = files.map(({ grid, goal }) =>
        mazeFileText({ maze: { ...grid, route: Uint8Array.of(0, goal) } }),
      );
      expect(parseMazeFiles(text.join('\n')).map(({ grid, goal }) => ({ grid, goal }))).toEqual(files);
    }),
    { seed: 1 },
  );
});

it('gives a whole board or a usage error for any jumble', () => {
  const piece = fc.constantFrom(
    '7',
    '42',
    '[9]',
    ' ',
    ' ',
    ',',
    ';',
    '\t',
    '\n',
    '\n',
    'ab',
    '#',
    '"',
    'rules: +1\n',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
      try {
        const { grid } = parseMazeFile(pieces.join(''), { rules: '+1' });
        return grid.cells.length === grid.width * grid.height;
      } catch (error) {
        return error instanceof UsageError;
      }
    }),
    { seed: 1, numRuns: 3000 },
  );
  expect(() => parseMazeFile('')).toThrow(UsageError);
});

it('says that an empty column in the middle was left out, and nothing of those at the sides', () => {
  const notes = (rows) => parseMazeFile(`rules: +1 -1\n${rows}`).notes;
  expect(notes('1,,2,3\n9,,8,[4]')).toEqual([expect.stringMatching(/^Column 2 is empty and left out/)]);
  expect(notes(',1,2,3,,\n,9,8,[4],,')).toEqual([]);
});

describe("a spreadsheet's error", () => {
  const ERRORS =
    '#REF! #N/A #N/D #NV ### ######## #¡VALOR! #¿NOMBRE? #¡DIV/0! #ÜBERLAUF! #ЗНАЧ! #YOK Err:502';

  it.each(ERRORS.split(' '))('%s names its row, wherever it stands', (error) => {
    for (const separator of [' ', ',', ';', '\t'])
      for (const row of [1, 5, 12]) {
        for (const column of [1, 16])
          expect(() => parseMazeFile(withCell(row, column, error, separator))).toThrow(
            `Row ${row}, column ${column} (line ${row + 1}): "${error}" is a spreadsheet`,
          );
        const broken = ROWS.with(row - 1, Array(16).fill(error)).map((cells) => cells.join(separator));
        expect(() => parseMazeFile([RULES, ...broken].join('\n'))).toThrow(`Row ${row}, column 1 `);
      }
  });

  it.each(['#N/D', '###'])('%s in the whole of the last column does not make the maze narrower', (error) => {
    expect(() => parseMazeFile(`rules: +1\n1 2 ${error}\n9 [3] ${error}`)).toThrow('Row 1, column 3 ');
  });

  it.each(['###', '### Week 3', '#TODO', '#NB: 4 5', '## 1 2 3', '#WICHTIG! Erst lesen', '#1 of 3'])(
    'is not the comment "%s"',
    (comment) => {
      const text = `${comment}\nrules: +1\n1 2 3 ${comment}\n${comment}\n9 9 [4]\n${comment}`;
      expect([...parseMazeFile(text).grid.cells]).toEqual([1, 2, 3, 9, 9, 4]);
    },
  );
});
