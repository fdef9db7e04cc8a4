import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { progressJson, progressText } from '../../../cli/progress-text.ts';
import { reportCsv } from '../../../paper/report/csv.ts';
import { learnersIn } from '../../../shared/classroom/report-backups.ts';
import { distinctBackups } from '../../../shared/classroom/report-repeats.ts';
import { cellOf, mapColumns } from '../../../shared/classroom/report.ts';
import { LANGUAGES } from '../../../words/languages.ts';
import { BLANK_LOG, FUTURE_KEY, logged } from '../../firmware/flasher/logs.ts';
import { child, journalOf } from '../../support/journals.ts';
import { player, reportOn } from './players.ts';

const classWith = (players, language) => reportOn([{ name: 'a.json', players }], language);

describe('who is in the class', () => {
  const labels = (...sources) =>
    reportOn(
      sources.map(([name, ...names]) => ({ name, players: names.map((one) => player(one)) })),
    ).report.rows.map(({ label }) => label);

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
    const page = journalOf([child('a', ''), child('b', 'CD')]);
    const { learners } = learnersIn([
      { name: 'page', log: page },
      { name: 'blank', log: BLANK_LOG },
    ]);
    expect(learners.map(({ label }) => label)).toEqual(['CD']);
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
  const { rows } = classWith([
    player('AB', { x10: [30, 7], '+4': [9, 30] }, { tricky: ['x10'] }),
    player('CD', { x7: [9, 1], x10: [10, 0] }),
  ]).report;

  test("shows the judge's verdict whatever the share of slips, and gives totals none", () => {
    expect(['x10', '+4', 'x'].map((column) => cellOf(rows[0], column).state)).toEqual([
      'tricky',
      'shaky',
      undefined,
    ]);
    expect(cellOf(rows[1], 'x')).toEqual({ right: 19, wrong: 1 });
  });

  test('has the operations, then the sums in order, and when it is cut keeps those that are tricky', () => {
    expect(mapColumns(rows)).toEqual(['+', '-', 'x', '/', '+4', 'x7', 'x10']);
    expect(mapColumns(rows, 5)).toEqual(['+', '-', 'x', '/', 'x10']);
  });
});

describe('as text, JSON and CSV', () => {
  const records = [{ title: 'easy', previous: 1234, best: [905, 1234], factors: ['+2 -2', '+3 -3'] }];
  const more = { games: 12, next: 'table-7', stars: { easy: 3 }, records, tricky: ['+4', 'x7'] };
  const pupils = (language) => classWith([player('AB', { x7: [9, 6], '+4': [61, 2] }, more)], language);

  test("best times have their titles in the reader's language", () => {
    const titles = ['expert', 'table-7 9x12', 'tricky x7 -9', 'random + - x / one-way', 'My maze', '+3 /2'];
    const timed = classWith(
      [player('AB', {}, { records: titles.map((title) => ({ title, best: [10], factors: [] })) })],
      'de',
    );
    expect(progressText(timed).replaceAll(' (0:01.0)', '')).toContain(
      'Experte, 7er-Reihe 9x12, Knifflige Aufgaben ·7 −9, Zufall + − · : Einbahnstraße, Mein Rätsel, +3 :2\n',
    );
  });

  test('text', () => {
    expect(progressText(pupils()).split('\n')).toEqual([
      'Player AB',
      '  Games: 12',
      '  Needs help',
      '  Stars: Easy (3)',
      '  Best time: Easy (1:30.5)',
      '  Tricky sums: +4, ×7',
      '  Practise next: Count in 4s (count-4)',
      '         Right  Wrong   %',
      '  plus      61      2   3',
      '    +4      61      2   3  needs help',
      '  times      9      6  40',
      '    ×7       9      6  40  needs help',
      '',
    ]);
  });

  test('JSON', () => {
    const line = progressJson(pupils().report);
    expect(line).toContain(
      '{"player":"AB","games":12,"sums":{"+4":{"right":61,"wrong":2},"x7":{"right":9,"wrong":6}},"next":"count-4",',
    );
    expect(JSON.parse(line)).toMatchObject({
      operations: { x: { right: 9, wrong: 6 }, '/': { right: 0, wrong: 0 } },
      stars: { easy: 3 },
      records: [{ title: 'easy', previous: 123.4, best: [90.5, 123.4], factors: ['+2 -2', '+3 -3'] }],
    });
  });

  test("CSV, with the separator and decimal mark of the language's spreadsheets", () => {
    const row = (lang, delimiter) => Papa.parse(reportCsv(pupils(lang)), { delimiter, header: true }).data[0];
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
  const hostile = (language) =>
    reportOn(
      HOSTILE.map((text) => ({
        name: text,
        players: [
          player(text, {}, { records: [{ ...records[0], title: text }], next: text, stars: { [text]: 1 } }),
        ],
      })),
      language,
    );

  test.each(LANGUAGES)(
    'in %s no name starts a formula, whichever separator a spreadsheet expects',
    (lang) => {
      const pieces = reportCsv(hostile(lang)).split(/[,;\n]/);
      expect(pieces.filter((piece) => /^[\s"]*[=+\-@]/.test(piece))).toEqual([]);
      expect(pieces).toContain("'=1+1");
    },
  );

  test('no name reaches a terminal as a control character', () => {
    const output = progressText(hostile()) + progressJson(hostile().report) + reportCsv(hostile());
    expect(output.replaceAll('\n', '').match(/\p{C}/gu)).toBeNull();
    expect(output).toContain('Player ?[2J');
  });
});
