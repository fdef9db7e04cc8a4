import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { bytesOf, stringOf } from '../../../shared/text/latin1.ts';
import { openLog } from '../../../shared/saves/backups/log-in-memory.ts';
import { recordsIn } from '../../../shared/saves/backups/log-records.ts';
import { strugglesOf } from '../../../shared/saves/sums.ts';
import { mergeLogs } from '../../../shared/saves/backups/merge-logs.ts';
import { playersIn } from '../../../shared/saves/backups/log-players.ts';
import { Key } from '../../../shared/saves/keys.ts';
import { appended, busiestLog } from '../../support/logs.ts';
import { Player, memoryStore } from '../../support/player.ts';

const fixture = (name) => gunzipSync(readFileSync(`tests/fixtures/${name}.log.gz`));
const withLog = (log) => Player.switchOn({}, { logStore: memoryStore(log) });
const logIn = (player) => stringOf(player.device.storage.log());
const names = (player) => playersIn(logIn(player)).map(({ name }) => name);
const win = (player) => player.choose('Levels', 'starter').finish().choose('Main menu');
const add = (player, initials) => player.tap('left').choose('New player').spell(initials);

test('each of four players has their own records, stars and unfinished game', async () => {
  const player = win(await Player.switchOn());
  add(player, 'AB').choose('Levels', 'easy').tap('fire', 'right');
  add(add(player, 'C'), 'XYZ');
  expect(player.choose('Best times').text).toContain('No times yet.');
  expect(player.choose('Back').tap('left').text).not.toContain('New player');
  expect(player.choose('AB').powerCycle().text).toMatch(/< AB[^]*> Carry on/);
  expect(player.choose('Carry on').grid.width).toBe(9);
  expect(player.tap('fire', 'right', 'left').choose('Player 1').text).not.toContain('Carry on');
  expect(player.choose('Levels').text).toMatch(/starter +\*\*\*/);
  expect(playersIn(logIn(player)).map(({ name, games, isCurrent }) => [name, games, isCurrent])).toEqual([
    ['1', 1, true],
    ['AB', 0, false],
    ['C', 0, false],
    ['XYZ', 0, false],
  ]);
});

test('someone who plays alone goes straight back to their game, with initials or not', async () => {
  const player = (await Player.switchOn()).tap('left').choose('Rename').spell('JO');
  expect(player.choose('Levels', 'starter').tap('fire').powerCycle().grid.width).toBe(6);
});

test('renaming keeps all, a name needs a letter, and removing asks first and leaves nothing', async () => {
  const player = win(add(win(await Player.switchOn()), 'AB'));
  expect(player.tap('left').choose('Rename').spell('').text).toContain('at least one letter');
  expect(player.spell('ED').choose('Best times').text).toContain('starter');
  expect(names(player.choose('Back').tap('left').choose('Remove').answer('N'))).toEqual(['1', 'ED']);
  expect(names(player.choose('Remove').answer('Y'))).toEqual(['1']);
  player.choose('New player').spell('F');
  expect(playersIn(logIn(player))).toMatchObject([{ games: 1 }, { games: 0, records: [], stars: {} }]);
  expect(playersIn(logIn(player))[1].sums).toEqual({});
});

test('what version 1 stored belongs to the first player, and goes with them', async () => {
  const player = add((await withLog(fixture('log-1'))).tap('fire', 'right'), 'B');
  expect(playersIn(logIn(player)).map(({ records }) => records.length)).toEqual([3, 0]);
  expect(player.tap('left').choose('Player 1', 'Carry on').clock).toBe('0:21');
  player.tap('fire', 'right', 'left').choose('Remove').answer('Y');
  expect(player.choose('Back').text).not.toContain('Carry on');
  expect(playersIn(logIn(player))[0].records).toEqual([]);
});

test('a log of version 2 opens whole', async () => {
  const player = await withLog(fixture('log-2'));
  expect(playersIn(logIn(player))).toEqual(JSON.parse(readFileSync('tests/fixtures/log-2.json', 'utf8')));
  expect(player.choose('Carry on').status.slice(0, 2)).toEqual(['+7 -7 x7 /7', 'table of 7, two-way']);
  expect(player.finish().text).toMatch(/Slips +1[^]*Look at these again:\s+\d+ . 7 /);
});

test("an update that was cut off keeps every player's history, beside what was played since", async () => {
  const saved = logIn(win(win(add(win(await Player.switchOn()), 'AB'))));
  const since = add(await Player.switchOn({}, { seed: 5 }), 'AB').choose('Levels', 'easy');
  const [, merged] = playersIn(mergeLogs(saved, logIn(since.finish())));
  expect(merged).toMatchObject({ name: 'AB', games: 2, stars: { starter: 3, easy: 3 } });
  expect(merged.records.map(({ title, best }) => [title, best.length])).toEqual([
    ['starter', 2],
    ['easy', 1],
  ]);
});

test('four players who have filled every key still have room for each pause and finish', async () => {
  const player = (await withLog(bytesOf(busiestLog()))).choose('Levels', 'starter').answer('Y');
  for (let game = 0; game < 12; game++) {
    expect(player.tap('fire').text).not.toContain('Memory full');
    expect(player.tap('fire').finish().text).not.toContain('Memory full');
    player.tap('fire');
  }
  expect(player.device.costs.flashErases).toBeGreaterThan(0);
  expect(playersIn(logIn(player))[3].games).toBe(12);
});

test('a new maze asks before it takes the place of a game that waits', async () => {
  const player = (await Player.switchOn()).choose('Levels', 'easy').tap('fire', 'right');
  expect(player.choose('Levels', 'starter').text).toContain('Your unfinished game');
  expect(player.answer('N').choose('Carry on').grid.width).toBe(9);
  expect(player.tap('fire', 'right').choose('Levels', 'starter').answer('Y').grid.width).toBe(6);
});

test('two players cannot have the same initials, though one may keep their own', async () => {
  const player = add(add(await Player.switchOn(), 'AB'), 'A B');
  expect([player.text.includes('Someone has those initials'), names(player)]).toEqual([true, ['1', 'AB']]);
  expect(player.spell('CD').tap('left').choose('Rename').spell('AB').text).toContain('Someone has');
  expect(player.spell('CD').text).toContain('< CD');
  expect(names(player)).toEqual(['1', 'AB', 'CD']);
});

test('a new player starts empty where a power cut left records with no name', async () => {
  const player = await withLog(fixture('log-2-cut-while-tidying'));
  expect(recordsIn(logIn(player), 1)).not.toEqual([]);
  expect(add(player, 'NEW').text).not.toContain('Carry on');
  expect(playersIn(logIn(player))[1]).toEqual({
    name: 'NEW',
    isCurrent: true,
    games: 0,
    stars: {},
    records: [],
    sums: {},
    tricky: [],
    next: 'starter',
  });
});

test('a player whose removal was cut short by the power is no longer chosen', async () => {
  const removed = add(await Player.switchOn(), 'AB')
    .tap('left')
    .choose('Remove')
    .answer('Y');
  const player = win(await withLog(bytesOf(appended(logIn(removed), [Key.Player, '\x01']))));
  expect(playersIn(logIn(player))).toMatchObject([{ name: '1', isCurrent: true, games: 1 }]);
});

test('games with more slips than steps are counted, their sums too, and both go with the player', async () => {
  const player = add(await Player.switchOn(), 'AB').choose('Levels', 'starter');
  const route = player.route;
  for (let step = 1; step < route.length; step++) {
    const wrong = player.refusedDirection;
    player.tap(...(wrong ? [wrong, wrong] : [])).wait(300);
    player.walk(route.slice(step - 1, step + 1));
  }
  player.choose('Another maze').slip(12).tap('fire').choose('New game').answer('Y');
  const { struggles, sums } = playersIn(logIn(player))[1];
  const right = Object.values(sums).reduce((sum, tally) => sum + tally.right, 0);
  expect([struggles, right]).toEqual([2, route.length - 1]);
  player.tap('left').choose('Remove').answer('Y');
  expect(strugglesOf(openLog(logIn(player), 1))).toBe(0);
});

test('after an update that was cut off, records go by initials, and a newcomer starts empty', async () => {
  const saved = logIn(win(add(win(win(add(await Player.switchOn(), 'AB'))), 'CD')));
  const since = add(add(await Player.switchOn({}, { seed: 5 }), 'NEW'), 'AB');
  const merged = playersIn(mergeLogs(saved, logIn(win(since).tap('left').choose('NEW'))));
  expect(merged.map(({ name, records, isCurrent }) => [name, records[0]?.best.length, isCurrent])).toEqual([
    ['1', undefined, false],
    ['AB', 3, false],
    ['CD', 1, false],
    ['NEW', undefined, true],
  ]);
});
