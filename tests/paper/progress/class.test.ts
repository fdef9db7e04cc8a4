import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { progressJson, progressText } from '../../../cli/progress-text.ts';
import { progressCsv } from '../../../paper/progress/csv.ts';
import { distinctBackups } from '../../../paper/progress/distinct-backups.ts';
import { heatMap, hottestColumns } from '../../../paper/progress/heat-map.ts';
import { pupilsOf } from '../../../paper/progress/pupils.ts';
import { LANGUAGES } from '../../../words/languages.ts';
import { BLANK_LOG, FUTURE_KEY, logged } from '../../firmware/flasher/logs.ts';
import { player } from './players.ts';

const classWith = (...players) => pupilsOf([{ name: 'a.json', players }]);

describe('who is in the class', () => {
  const labels = (...sources) =>
    pupilsOf(sources.map(([name, ...names]) => ({ name, players: names.map((one) => player(one)) }))).map(
      ({ label }) => label,
    );

  test('initials are enough until two children share them', () => {
    expect(labels(['x/anna.json', 'AB', 'CD'], ['x/abel.JSON', 'AB'])).toEqual([
      'AB (anna)',
      'CD',
      'AB (abel)',
    ]);
    expect(labels(['x/r.json', 'AB'], ['y/r.json', 'AB'])).toEqual(['AB (x/r)', 'AB (y/r)']);
    expect(labels(['r.json', 'AB'], ['r.json', 'AB'])).toEqual(['AB #1', 'AB #2']);
    expect(labels(['r.json', 'AB', 'AB'])).toEqual(['AB #1', 'AB #2']);
  });

  test('a player without initials goes by the backup, and one who never played is left out', () => {
    expect(labels(['anna.json', '1'], ['bo.json', '2'])).toEqual(['1 (anna)', '2 (bo)']);
    expect(
      classWith(player('1'), player('2', {}, { games: 0 }), player('CD', {}, { games: 0 })),
    ).toMatchObject([{ label: '1' }, { label: 'CD' }]);
  });

  test('a copy, or an earlier backup of the same device, counts once', () => {
    const monday = logged(BLANK_LOG, [FUTURE_KEY, 'first']);
    const friday = logged(monday, [FUTURE_KEY, 'the same last entry, and a long one']);
    const other = logged(
      BLANK_LOG,
      [FUTURE_KEY, 'other'],
      [FUTURE_KEY, 'the same last entry, and a long one'],
    );
    const backups = Object.entries({ monday, other, friday, copy: friday }).map(([name, log]) => ({
      name,
      log,
    }));
    const { distinct, repeats } = distinctBackups(backups);
    expect(distinct.map(({ name }) => name)).toEqual(['other', 'friday']);
    expect(repeats).toEqual([
      { name: 'copy', sameAs: 'friday' },
      { name: 'monday', sameAs: 'friday' },
    ]);
  });
});

describe('the heat map', () => {
  test.each([
    [0, 0, 'untried'],
    [0, 4, 'few'],
    [5, 0, 'secure'],
    [91, 9, 'secure'],
    [9, 1, 'shaky'],
    [76, 24, 'shaky'],
    [3000, 1000, 'help'],
  ])('%i right and %i wrong is %s', (right, wrong, heat) => {
    expect(heatMap(classWith(player('AB', { x7: [right, wrong] }))).rows[0].cells.at(-1).heat).toBe(heat);
  });

  const map = heatMap(
    classWith(player('AB', { x10: [3, 7], '+4': [900, 30] }), player('CD', { x7: [9, 1], x10: [10, 0] })),
  );

  test('has the operations, then the factors in order, and adds up the class', () => {
    expect(map.columns).toEqual(['+', '-', 'x', '/', '+4', 'x7', 'x10']);
    expect(map.rows[1].cells[2]).toEqual({ right: 19, wrong: 1, percent: 5, heat: 'secure' });
    expect(map.all.map(({ percent }) => percent)).toEqual([3, 0, 27, 0, 3, 10, 35]);
  });

  test('when it is cut, keeps the factor with which a child needs help', () => {
    expect(hottestColumns(map, 5).map((column) => map.columns[column])).toEqual(['+', '-', 'x', '/', 'x10']);
  });
});

describe('as text, JSON and CSV', () => {
  const records = [{ title: 'easy', previous: 1234, best: [905, 1234], factors: ['+2 -2', '+3 -3'] }];
  const more = { games: 12, next: 'table-7', stars: { easy: 3 }, records, tricky: ['+4', 'x7'] };
  const pupils = classWith(player('AB', { x7: [9, 6], '+4': [61, 2] }, more));

  test("best times have their titles in the reader's language", () => {
    const titles = ['expert', 'table-7 9x12', 'tricky x7 -9', 'random + - x / one-way', 'My maze', '+3 /2'];
    const timed = classWith(
      player('AB', {}, { records: titles.map((title) => ({ title, best: [10], factors: [] })) }),
    );
    expect(progressText(timed, 'de').replaceAll(' (0:01.0)', '')).toContain(
      'Experte, 7er-Reihe 9x12, Knifflige Aufgaben ·7 −9, Zufall + − · : Einbahnstraße, Mein Rätsel, +3 :2\n',
    );
  });

  test('text', () => {
    expect(progressText(pupils, 'en').split('\n')).toEqual([
      'Player AB',
      '  Games: 12',
      '  Stars: Easy (3)',
      '  Best time: Easy (1:30.5)',
      '  Tricky sums: +4, ×7',
      '  Practise next: 7 times table (table-7)',
      '         Right  Wrong   %',
      '  plus      61      2   3',
      '    +4      61      2   3',
      '  times      9      6  40  needs help',
      '    ×7       9      6  40  needs help',
      '',
    ]);
  });

  test('JSON', () => {
    const line = progressJson(pupils);
    expect(line).toContain(
      '{"player":"AB","games":12,"sums":{"+4":{"right":61,"wrong":2},"x7":{"right":9,"wrong":6}},"next":"table-7",',
    );
    expect(JSON.parse(line)).toMatchObject({
      operations: { x: { right: 9, wrong: 6 }, '/': { right: 0, wrong: 0 } },
      stars: { easy: 3 },
      records: [{ title: 'easy', previous: 123.4, best: [90.5, 123.4], factors: ['+2 -2', '+3 -3'] }],
    });
  });

  test("CSV, with the separator and decimal mark of the language's spreadsheets", () => {
    const row = (lang, delimiter) =>
      Papa.parse(progressCsv(pupils, lang), { delimiter, header: true }).data[0];
    expect(row('en', ',')).toMatchObject({
      Player: 'AB',
      Games: '12',
      'Tricky sums': 'plus 4, times 7',
      'Wrong times 7': '6',
      'Right plus': '61',
      'Stars easy': '3',
      'Best time easy (s)': '90.5',
    });
    expect(row('de', ';')).toMatchObject({ 'Falsch mal 7': '6', 'Bestzeit easy (s)': '90,5' });
  });

  const HOSTILE = [
    '=1+1',
    '+A',
    '-A',
    '@A',
    ' =A',
    '\t=A',
    'a;=A',
    'a,=A',
    'a;"=A',
    'a\n=A',
    '\x1b[2J',
    '\x9b2J\u202e',
  ];
  const hostile = pupilsOf(
    HOSTILE.map((text) => ({
      name: text,
      players: [player(text, {}, { records: [{ ...records[0], title: text }] })],
    })),
  );

  test.each(LANGUAGES)(
    'in %s no name starts a formula, whichever separator a spreadsheet expects',
    (lang) => {
      const pieces = progressCsv(hostile, lang).split(/[,;\n]/);
      expect(pieces.filter((piece) => /^[\s"]*[=+\-@]/.test(piece))).toEqual([]);
      expect(pieces).toContain("'=1+1");
    },
  );

  test('no name reaches a terminal as a control character', () => {
    const output = progressText(hostile, 'en') + progressJson(hostile) + progressCsv(hostile, 'en');
    expect(output.replaceAll('\n', '').match(/\p{C}/gu)).toBeNull();
    expect(output).toContain('Player ?[2J');
  });
});
