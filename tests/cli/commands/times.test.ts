import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { timesIn, timesJson, timesText } from '../../../cli/times-text.ts';
import { stringOf } from '../../../shared/text/latin1.ts';
import { numberMaze, scratchFolder } from '../../support/cli.ts';
import { Player } from '../../support/player.ts';
import { tapsToSpell } from '../../support/handheld-steps.ts';

let [alone, shared, rules] = ['', '', ''];

beforeAll(async () => {
  const player = await Player.switchOn();
  const log = () => stringOf(player.device.storage.log());
  player.choose('Levels', '1984').finish().choose('Main menu');
  alone = log();
  for (const name of ['CD ', 'AB ']) {
    player.tap('left').choose('New player');
    player.tap(...tapsToSpell(player.device.describe(), name));
  }
  rules = player.choose('Levels', 'easy').grid.rules;
  player.finish();
  shared = log();
});

test('someone who plays alone gets the lines of release 1.0.0', () => {
  expect(timesJson(timesIn(alone))).toEqual(['{"title":"1984","previous":2.4,"best":[2.4]}']);
  expect(timesText(timesIn(alone))[0]).toMatch(/^Maze /);
});

test('each player who has times gets a table, and each line of JSON its player', () => {
  expect(timesText(timesIn(shared)).join('\n')).toMatch(
    /^Player 1\nMaze .*\n1984 .*\n\nPlayer AB\nMaze .*\neasy .*$/,
  );
  expect(timesJson(timesIn(shared), true).map((line) => JSON.parse(line))).toMatchObject([
    { player: '1', title: '1984', factors: [null] },
    { player: 'AB', title: 'easy', factors: [rules] },
  ]);
});

test('a backup carries every player to another folder, where one can be asked for', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'maze.log'), shared, 'latin1');
  const backup = numberMaze(['backup', '-', '--data', '.'], { cwd });
  const restore = numberMaze(['restore', '-', '--data', 'new'], { cwd, input: backup.stdout });
  for (const { stderr } of [backup, restore]) expect(stderr).toContain('3 players: 1, CD, AB.');
  const times = (name) => numberMaze(['times', '--data', 'new', '--factors', '--player', name], { cwd });
  expect(
    times('ab')
      .stdout.split('\n')
      .map((line) => line.replace(/ +0:\S+/, '')),
  ).toEqual(['Player AB', expect.stringMatching(/^Maze +Best +Factors$/), `easy  ${rules}`, '']);
  expect(times('XY')).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('1, CD, AB') });
});
