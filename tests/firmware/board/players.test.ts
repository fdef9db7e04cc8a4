import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { byte } from '../../../shared/engine/bytes.ts';
import { bytesOf, stringOf } from '../../../shared/text/latin1.ts';
import { logOf } from '../../../shared/backups/log-in-memory.ts';
import { mergeLogs } from '../../../shared/backups/merge-logs.ts';
import { playersIn } from '../../../shared/backups/log-players.ts';
import { Key, PLAYERS, Slot, gameKey, keyOf } from '../../../shared/saves/keys.ts';
import { ORIGIN_ROWS, Origin } from '../../../shared/engine/origin-table.ts';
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

/** Every key of every player, each at the greatest length that the game writes. */
function busiestLog() {
  const answers = ORIGIN_ROWS[Origin.OwnFactors];
  const lengthAt = (slot) => {
    if (slot < Slot.RecordsEnd) return slot >= answers.firstSlot && slot <= answers.lastSlot ? 72 : 41;
    if (slot < Slot.Game) return 72;
    return slot === Slot.Game + 1 ? 3 + 31 + 256 + 128 : slot < Slot.Profile ? 57 : 6 + Origin.End;
  };
  const ofPlayers = Array.from({ length: PLAYERS * Key.PerPlayer }, (_, at) => {
    const [player, slot] = [Math.floor(at / Key.PerPlayer), at % Key.PerPlayer];
    const key = slot - Slot.Game in [0, 1] ? gameKey({ player }) + slot - Slot.Game : keyOf({ player }, slot);
    return { key, payload: 'AB'.padEnd(slot === Slot.Game ? 77 : lengthAt(slot), '\0') };
  });
  const old = Array.from({ length: Key.OldRecords }, (_, slot) => ({
    key: Key.FirstOldRecord + slot,
    payload: '\0'.repeat(41),
  }));
  const others = [Key.Error, Key.Settings].map((key) => ({
    key,
    payload: '\0'.repeat(key === Key.Error ? 90 : 9),
  }));
  return bytesOf(logOf([...ofPlayers, ...old, ...others, { key: Key.Player, payload: byte(3) }]));
}

test('four players who have filled every key still have room for each pause and finish', async () => {
  const player = (await withLog(busiestLog())).choose('Levels', 'starter').answer('Y');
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
