import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { csvStyle } from '../../../paper/report/region.ts';
import { learnersIn } from '../../../shared/classroom/report-backups.ts';
import { cellOf, mapColumns, reportOf } from '../../../shared/classroom/report.ts';
import { encodeJournal } from '../../../shared/journal/backup-format.ts';
import { trickyOrder } from '../../../shared/tutor/practice.ts';
import { numberMaze, scratchFolder } from '../../support/cli.ts';

const children = ['Ann', 'Ben'].map((name) => ({ id: name, at: 1, name, picture: 0 }));
// prettier-ignore
const game = { type: 'game', title: 'times-7', topic: 'times-7', code: '', at: 1, day: 1, isFinished: true, rules: 'x7 /7', length: 30, moves: 40, tenths: 905, spoiled: 0 };
const entries = [
  {
    ...game,
    id: 'a',
    child: 'Ann',
    slips: 4,
    sums: { x7: [60, 4], '/7': [9, 0], '+7': [9, 0] },
    facts: { '7x8': [3, 4, 3], '2x7': [57, 0, 50], '+7c': [4, 0] },
  },
  { ...game, id: 'b', child: 'Ben', slips: 45, spoiled: 4, sums: {}, facts: {} },
];

function progress(args, locale = 'C') {
  const file = join(scratchFolder(), 'tablet.json');
  writeFileSync(file, encodeJournal({ children, entries, inHand: [] }));
  return numberMaze(['progress', file, ...args], { env: { ...process.env, LC_ALL: locale } });
}

test('JSON names the facts, and the games of a child who slips more than steps', () => {
  const [ann, ben] = progress(['--format', 'json'])
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(ann).toMatchObject({
    trickyFacts: ['7x8'],
    next: 'times-7',
    crossingTen: { '+7': { right: 4, wrong: 0 } },
  });
  expect(ann.facts).toEqual({ '7x8': { right: 3, wrong: 4 }, '2x7': { right: 57, wrong: 0 } });
  expect([ann.struggles, ben.struggles, ben.next]).toEqual([undefined, 1, 'times-7']);
});

test("text says so too, in the signs of the computer's region", () => {
  const { stdout } = progress(['--lang', 'es'], 'es_MX.UTF-8');
  expect(stdout).toContain('Multiplicaciones para repasar: 7×8');
  expect(stdout).toContain('÷7');
  expect(stdout).toContain('Partidas con más fallos que pasos: 1');
});

test('a table with a tricky fact is never secure, and the fact gets a column and a sheet', () => {
  const { rows } = reportOf(learnersIn([{ name: 'a', log: { children, entries, inHand: [] } }]).learners, 1);
  expect(cellOf(rows[0], 'x7')).toMatchObject({ right: 60, wrong: 4, state: 'shaky' });
  expect([mapColumns(rows).at(-1), cellOf(rows[0], '7x8').state]).toEqual(['7x8', 'tricky']);
  expect(trickyOrder(rows[0]).facts).toEqual(['7x8']);
});

test('the separator goes by region', () => {
  const separators = (locales) => locales.map((locale) => csvStyle(locale).separator).join('');
  expect(separators(['en', 'es-MX', 'es-US', 'es-419', 'fr-US', 'de-GB', 'en-CA'])).toBe(',,,,,,,');
  expect(separators(['es', 'es-AR', 'en-DE', 'en-BR', 'de-CH', 'fr-CA'])).toBe(';;;;;;');
  expect(progress(['--format', 'csv', '--lang', 'es', '--region', 'mx']).stdout).toMatch(
    /^Jugador,.*\n.*,90\.5,/,
  );
  expect(progress(['--region', 'Mexico'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('such as MX'),
  });
});
