import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { learnersIn } from '../../../shared/classroom/report-backups.ts';
import { reportOf } from '../../../shared/classroom/report.ts';
import { encodeJournal } from '../../../shared/journal/backup-format.ts';
import { playersIn } from '../../../shared/saves/backups/log-players.ts';
import { numberMaze, scratchFolder } from '../../support/cli.ts';
import { backupIn, child, fixture, game, journalOf } from '../../support/journals.ts';
import { jsonLines } from '../../support/maze-commands.ts';

function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

test("progress finds a folder's backups of both kinds, whatever they are called, and a player who was since removed", () => {
  const cwd = folderWith({
    'ben.json.txt': fixture('backups/ann-and-ben.json'),
    later: fixture('backups/ben-removed.json'),
    'more.zip': '',
    'tablets/1.json': fixture('backup-v2.json'),
  });
  const { stdout, stderr } = numberMaze(['progress', '.', '--format', 'json'], { cwd });
  const pupils = jsonLines(stdout);
  expect(pupils.map(({ player, games }) => `${player} ${games}`).join()).toBe(
    'BEN 1,ANN 3,NEW 0,ZOE 1,Inès 3,李明 1',
  );
  expect(pupils[4]).toMatchObject({
    facts: { '7x8': { right: 6, wrong: 4 } },
    trickyFacts: ['7x8'],
    next: 'times-7',
  });
  expect(stderr).toBe('more.zip was not read. Unpack it first.\n');
});

test('a child who is in several backups is one pupil, with all their games', () => {
  const saved = (name, ...ids) => ({
    name,
    log: journalOf(
      [child('Bo')],
      ids.map((id) => game(id, 'Bo', 5)),
    ),
  });
  const zoe = [
    { name: 'page', log: backupIn('backup-v2.json') },
    { name: 'zoe', log: backupIn('backups/zoe.json') },
  ];
  const { learners, repeats } = learnersIn([
    saved('monday', 'a'),
    saved('friday', 'a', 'b'),
    saved('home', 'c'),
    ...zoe,
  ]);
  expect(reportOf(learners, 1).rows.map(({ label, games }) => `${label} ${games}`)).toEqual([
    'Bo 3',
    'ZOE 1',
    'Inès 3',
    '李明 1',
  ]);
  expect(repeats).toEqual([{ name: 'monday', sameAs: 'friday' }]);
});

test('restore takes four children at most, and lets them be chosen', () => {
  const children = ['Ann', 'Bo', 'Cy', 'Di', 'Bo'].map((name, place) => child(`${place}`, name));
  const cwd = folderWith({ 'page.json': encodeJournal(journalOf(children, [game('a', '4', 5)])) });
  const run = (...args) => numberMaze(['restore', 'page.json', '--data', 'data', ...args], { cwd });
  expect(run()).toMatchObject({ status: 2, stderr: expect.stringMatching(/Ann, Bo, Cy, Di, Bo.*--player/) });
  expect(run('--player', 'bo')).toMatchObject({ status: 2, stderr: expect.stringContaining('5 Bo') });
  expect(run('--player', 'ann', '--player', '5').stderr).toContain('ANN (Ann), BO (Bo)');
  expect(playersIn(readFileSync(join(cwd, 'data/maze.log'), 'latin1'))).toMatchObject([
    { games: 0 },
    { games: 1 },
  ]);
});
