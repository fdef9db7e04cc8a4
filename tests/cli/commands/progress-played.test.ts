/** From games played on the virtual board to the teacher's report and pack. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { reportProgress } from '../../../cli/progress-report.ts';
import { decodeRecipe } from '../../../shared/engine/code.ts';
import { decodeBackup, encodeBackup } from '../../../shared/journal/backup-format.ts';
import { bytesOf } from '../../../shared/text/latin1.ts';
import { levelName } from '../../../shared/topics/level-names.ts';
import { forgetInputs } from '../../../shared/files/inputs.ts';
import { Computer, playedPico, useMockPorts } from '../../firmware/flasher/computer.ts';
import { played } from '../../paper/played.ts';
import { scratchFolder } from '../../support/cli.ts';
import { jsonLines, mazeCommand } from '../../support/maze-commands.ts';
import { codesOn, pdfPages } from '../../support/pdf.ts';

const ports = vi.hoisted(() => ({ binding: undefined }));
vi.mock('../../../cli/serial-ports.ts', async (original) => ({
  ...(await original()),
  systemBinding: async () => ports.binding,
}));

const RELEASED = readFileSync(new URL('../../fixtures/backup-v1.json', import.meta.url), 'utf8');
const { log, sums } = await played({
  AL: [{ level: 'table-7', weak: 'x7', slips: 8 }, { level: 'starter' }],
  EN: [{ level: 'tens' }],
});
const PLAYERS = [
  {
    player: 'AL',
    games: 2,
    sums: sums.AL,
    stars: { starter: 3, 'table-7': 1 },
    tricky: ['x7'],
    next: 'table-7',
  },
  { player: 'EN', games: 1, sums: sums.EN, stars: { tens: 3 }, tricky: [], next: 'easy' },
];

function folderWith(files) {
  const folder = join(scratchFolder(), 'class');
  mkdirSync(folder);
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

async function report(backups, options = {}, name = 'report.json') {
  const out = join(scratchFolder(), name);
  forgetInputs();
  const said = vi.spyOn(console, 'error').mockImplementation(() => {});
  await reportProgress(backups, { lang: 'en', paper: 'a4', out, ...options }).finally(() =>
    said.mockRestore(),
  );
  return name.endsWith('.json') ? jsonLines(readFileSync(out, 'utf8')) : readFileSync(out);
}

test("a data folder gives each player's games, stars, times and steps", async () => {
  const players = await report([], { data: folderWith({ 'maze.log': bytesOf(log) }) });
  expect(players).toMatchObject(PLAYERS);
  expect(players.map((player) => player.sums)).toEqual([sums.AL, sums.EN]);
  expect(players[0].operations.x).toEqual(sums.AL.x7);
  expect(players[1].records).toMatchObject([{ title: 'tens 9x12', best: [expect.any(Number)] }]);
});

describe('a board', () => {
  useMockPorts();
  test('gives the same', async () => {
    vi.stubEnv('XDG_DATA_HOME', scratchFolder());
    ports.binding = new Computer(playedPico(log)).binding;
    expect(await report([], { port: '/mock/pico' }).finally(vi.unstubAllEnvs)).toMatchObject(PLAYERS);
  });
});

test("today's backups and the first release's make one report, in each format", async () => {
  const folder = folderWith({ 'new.json': encodeBackup(log), 'old.json': RELEASED });
  const old = { label: '1 (old)', games: 0, records: [{ best: [90, 123.4] }, { best: [725.5] }] };
  expect(await report([folder])).toMatchObject([...PLAYERS, old]);
  expect(`${await report([folder], { lang: 'de' }, 'a.txt')}`).toMatch(
    /Kind AL.*7er-Reihe \(table-7\).*·7 +\d+ +\d+ +\d+ +braucht Hilfe.*Bestzeit: Zehner 9x12 \(.*Bestzeit: Leicht \(1:30.0\), \+3 −2 /s,
  );
  expect(`${await report([folder], {}, 'a.csv')}`).toMatch(/\nAL,.*new.json,2,4,table-7,times 7,/);
  const pages = pdfPages(await report([folder], {}, 'a.pdf'));
  expect(pages.map(({ text }) => text)).toEqual([
    expect.stringMatching(/AL 2 4 [\d ]+7 times table EN 1 3 [\d ]+Easy/),
  ]);
});

test('a device from the first release plays on, and its earlier backup is not counted again', async () => {
  const later = await played({ LE: [{ level: 'starter' }] }, bytesOf(decodeBackup(RELEASED, 'fixture')));
  const folder = folderWith({ 'monday.json': RELEASED, 'friday.json': encodeBackup(later.log) });
  expect(await report([folder])).toMatchObject([
    { player: '1', records: [{ best: [90, 123.4] }, { best: [725.5] }] },
    { player: 'LE', games: 1, sums: later.sums.LE },
  ]);
});

test('print --for gives each player their tricky sums, or else their next step', async () => {
  const folder = folderWith({ 'new.json': encodeBackup(log), 'old.json': RELEASED });
  const out = join(folder, 'tricky.pdf');
  const args = ['--days', '2', '--order', 'child', '--no-key', '--seed', '1'];
  const { stderr } = await mazeCommand('print', '--for', folder, '--out', out, ...args);
  const texts = pdfPages(readFileSync(out)).map(({ text }) => text);
  const codes = codesOn(texts);
  const kinds = codes.map(decodeRecipe).map(({ level, weak }) => weak?.[0] ?? levelName(level));
  expect(texts.map((text, sheet) => `${/Name (.*?) Date/.exec(text)[1]}: ${kinds[sheet]}`)).toEqual(
    ['AL: x7', 'EN: easy', '1 (old): starter'].flatMap((sheet) => [sheet, sheet]),
  );
  expect(new Set(codes).size).toBe(6);
  expect(stderr).toContain('EN has no tricky sums yet, and gets easy.');
});
