import { expect, test } from 'vitest';
import { numberAt } from '../../../shared/engine/bytes.ts';
import { openLog } from '../../../shared/saves/backups/log-in-memory.ts';
import { Key } from '../../../shared/saves/keys.ts';
import { load } from '../../../shared/saves/log.ts';
import { Headroom } from '../../../shared/saves/tidying.ts';
import { bytesOf, stringOf } from '../../../shared/text/latin1.ts';
import { EMPTY_LOG, withRoomFor } from '../../support/logs.ts';
import { Player, directionBetween, mazeFrom, memoryStore } from '../../support/player.ts';

const savedMs = (player) => numberAt(load(openLog(stringOf(player.device.storage.log())), Key.Game), 0) * 100;
const writes = (player) => player.device.costs.flashWrites;

/** The largest save, in the fullest log that is not tidied first. */
async function inLargeGame(board) {
  const logStore = memoryStore(bytesOf(withRoomFor(Headroom.Start, EMPTY_LOG)));
  const player = await Player.switchOn({ board }, { logStore, instrument: undefined });
  player.choose('New game').answer('NNN');
  const grid = player.device.describe();
  // The first step of a two-way maze, which a small screen has in view.
  const way = ['right', 'down'].find((name) => player.tap(name).device.describe().cursor);
  const there = player.device.describe().cursor;
  return { player, toAndFro: [directionBetween(grid, there, 0), way] };
}

test.each([
  ['pico', 900],
  ['pico', 19_000],
  ['microbit', 4000],
])(
  'on a %s, with a move every %i ms, six minutes are saved to half a minute, and nothing is tidied',
  async (board, gapMs) => {
    const { player, toAndFro } = await inLargeGame(board);
    const [start, { flashErases }] = [player.device.now, player.device.costs];
    let mostLostMs = 0;
    for (let move = 0; player.device.now - start < 8 * 60_000; move++) {
      const played = player.wait(gapMs).device.now - start;
      if (played < 6 * 60_000) mostLostMs = Math.max(mostLostMs, played - savedMs(player));
      player.tap(toAndFro[move % 2]);
    }
    expect(mostLostMs).toBeLessThanOrEqual(30_000);
    expect(player.tap('fire').text).not.toContain('Memory full');
    expect(player.choose('Resume').device.costs.flashErases).toBe(flashErases);
  },
);

test('a save waits for the player to be still, and none is made without a move', async () => {
  const player = (await Player.switchOn()).choose('Settings', 'Help after', 'Help after', 'Back');
  const { route } = player.choose('Levels', 'easy');
  const before = writes(player);
  expect(writes(player.wait(50_000))).toBe(before);
  expect(writes(player.walk(route.slice(0, 2)).wait(800).walk(route.slice(1, 3)).wait(800))).toBe(before);
  const saved = writes(player.wait(1000));
  expect([saved > before, writes(player.wait(50_000))]).toEqual([true, saved]);
  expect(player.powerCycle().cursor).toBe(route[2]);
  expect(player.finish().text).toContain('No record: switched off');
});

test('a game that was saved while still, and then finished, sets its record and is not offered again', async () => {
  const player = (await Player.switchOn()).choose('Levels', 'starter');
  expect(savedMs(player.walk(player.route.slice(0, 2)).wait(28_000))).toBeGreaterThan(0);
  expect(player.finish().text).toContain('New best!');
  expect(player.powerCycle().text).toContain('> New game');
});

const ONE_WAY = mazeFrom('rules: +1 +5\n1 2 3\n6 9 [4]');

test('a player who is stuck, and leaves the question up, is saved', async () => {
  const player = (await Player.switchOn({ maze: ONE_WAY })).tap('down');
  expect(player.text).toContain('Stuck!');
  expect(player.wait(29_000).powerCycle().cursor).toBe(3);
});

test('a push back along a one-way step is no slip: it says so, and where the way back is', async () => {
  const player = (await Player.switchOn({ maze: ONE_WAY })).tap('right', 'left');
  expect(player.status.slice(1)).toEqual(['That step goes one way', 'Pause for a way back 0:00']);
  expect(player.tap('right', 'down').text).toMatch(/Slips +0/);
});
