import {
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { UsageError } from '../../shared/text/errors.ts';
import { DataFolder } from '../../simulator/data-folder.ts';
import { scratchFolder } from '../support/cli.ts';
import { Player } from '../support/player.ts';

const playerIn = (folder, seed = 1) => Player.switchOn({}, { logStore: new DataFolder(folder), seed });

test('the folder holds the bytes of the log', async () => {
  const folder = join(scratchFolder(), 'new', 'folder');
  const player = (await playerIn(folder)).choose('Levels', 'starter').finish();
  expect(readFileSync(join(folder, 'maze.log')).equals(player.device.storage.log())).toBe(true);
});

test('two copies at once add to the same records', async () => {
  const folder = scratchFolder();
  const players = [await playerIn(folder, 1), await playerIn(folder, 2)];
  for (const player of players) player.choose('Levels', 'starter');
  for (const player of players) player.finish();
  expect((await playerIn(folder)).choose('Best times').text).toMatch(/1\. +0:0\d\.\d[^]*\s2\. +0:0/);
});

test('a lock is waited for, and one left by a killed copy runs out', async () => {
  const folder = scratchFolder();
  const lock = join(folder, 'maze.log.lock');
  mkdirSync(lock);
  utimesSync(lock, new Date(), new Date(Date.now() - 1900));
  expect((await playerIn(folder)).text).toContain('> New game');
});

test('a lock dated in the future runs out too', () => {
  const folder = scratchFolder();
  const lock = join(folder, 'maze.log.lock');
  mkdirSync(lock);
  utimesSync(lock, new Date(), new Date(Date.now() + 86_400_000));
  const data = new DataFolder(folder);
  data.open();
  data.close();
  expect(readdirSync(folder)).toEqual([]);
});

test('reading makes no folder and waits for no lock', async () => {
  const folder = join(scratchFolder(), 'new');
  expect(new DataFolder(folder).read()).toBeUndefined();
  expect(existsSync(folder)).toBe(false);
  const log = (await playerIn(folder)).choose('Levels', 'starter').finish().device.storage.log();
  const writer = new DataFolder(folder);
  writer.open();
  expect(new DataFolder(folder).read().equals(log)).toBe(true);
  writer.close();
});

test('a log that was cut short keeps what it holds', async () => {
  const folder = scratchFolder();
  (await playerIn(folder)).choose('Levels', 'starter').finish();
  truncateSync(join(folder, 'maze.log'), 2000);
  expect((await playerIn(folder)).choose('Best times').text).toContain('starter');
});

test('some other file under that name is refused and left alone', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'maze.log'), 'my diary');
  expect(() => new DataFolder(folder).open()).toThrow(UsageError);
  expect(readFileSync(join(folder, 'maze.log'), 'utf8')).toBe('my diary');
});
