import { describe, expect, test } from 'vitest';
import { openLog } from '../../../shared/saves/backups/log-in-memory.ts';
import { playersIn } from '../../../shared/saves/backups/log-players.ts';
import { numberAt } from '../../../shared/engine/bytes.ts';
import { Key, Slot, keyOf } from '../../../shared/saves/keys.ts';
import { BLANK, LOG_MAGIC, Log, liveEntries } from '../../../shared/saves/log.ts';
import { Headroom, tidyLog } from '../../../shared/saves/tidying.ts';
import { bytesOf, stringOf } from '../../../shared/text/latin1.ts';
import { CHILDREN, become, startGames, takeTurns } from '../../support/handover.ts';
import { EMPTY_LOG, busiestLog, valuesIn, withRoomFor } from '../../support/logs.ts';
import { Player, memoryStore } from '../../support/player.ts';

const LOW_VOLTS = 3.4;

const logIn = (player) => stringOf(player.device.storage.log());
const erases = (player) => player.device.costs.flashErases;
const switchOn = (log, options = {}) =>
  Player.switchOn({}, { logStore: memoryStore(bytesOf(log)), ...options });

describe('on good batteries', () => {
  test('four children take turns from a nearly full log, and all that they finish is kept', async () => {
    const player = await switchOn(withRoomFor(200, EMPTY_LOG));
    const routes = startGames(player);
    const cursors = takeTurns(player, routes, 2);
    expect(erases(player)).toBe(1);
    CHILDREN.forEach(([name], child) => {
      expect(become(player.powerCycle(), name).choose('Carry on').cursor).toBe(cursors[child]);
      expect(player.finish().text).toContain('New best!');
    });
    expect(playersIn(logIn(player)).map(({ stars, records }) => [stars, records[0].best.length])).toEqual(
      CHILDREN.map(([, level]) => [{ [level]: 3 }, 1]),
    );
  });

  test.each([
    ['pausing', (player) => player.tap('fire').wait(100), (player) => player.tap('fire')],
    ['sleeping', (player) => player.wait(121_000), (player) => player.tap('up').wait(500)],
  ])('%s again and again tidies only as play goes on, and loses no time', async (_, stop, goOn) => {
    const player = (await switchOn(withRoomFor(Headroom.Play + 12, EMPTY_LOG))).choose('Levels', 'starter');
    const savedTenths = () => numberAt(valuesIn(logIn(player))[Key.Game] ?? '', 0);
    for (let round = 0; round < 6; round++) {
      const [tenths, before] = [savedTenths(), erases(player)];
      stop(player.wait(1000));
      expect([savedTenths() > tenths, erases(player)]).toEqual([true, before]);
      expect(goOn(player).grid.width).toBe(6);
    }
    expect(erases(player)).toBe(1);
  });

  test('a game that waits in a full log is resumed, finished and not offered again', async () => {
    const paused = logIn((await Player.switchOn()).choose('Levels', 'starter').tap('fire'));
    const player = await switchOn(withRoomFor(0, paused));
    expect(player.finish().text).not.toContain('Memory full');
    expect(player.powerCycle().choose('Best times').text).toContain('starter');
  });

  test.each([
    ['a setting', (player) => player.choose('Settings', 'Sound'), { [Key.Settings]: '\x01'.padEnd(9, '\0') }],
    [
      'a new player',
      (player) => player.tap('left').choose('New player').spell('AB'),
      { [Key.Player]: '\x01' },
    ],
  ])('%s is kept, though the log was full', async (_, act, values) => {
    expect(valuesIn(logIn(act(await switchOn(withRoomFor(0, EMPTY_LOG)))))).toMatchObject(values);
  });

  test("tidying keeps the maze that was to come next, so a recording's mazes stay the same", async () => {
    const nextMaze = async (log) => {
      const player = (await switchOn(log)).choose('Levels', 'starter').tap('fire', 'fire').finish();
      return [player.choose('Another maze').grid, erases(player)];
    };
    const [grid] = await nextMaze(EMPTY_LOG);
    expect(await nextMaze(withRoomFor(Headroom.Play, EMPTY_LOG))).toEqual([grid, 1]);
  });
});

describe('on a low battery', () => {
  test.each([0, 2, 9, 12, 13, 40])('a finish with %i units free says only what was stored', async (room) => {
    const paused = logIn((await Player.switchOn()).choose('Levels', 'starter').tap('fire'));
    const player = (await switchOn(withRoomFor(room, paused), { batteryVolts: LOW_VOLTS })).finish();
    const [{ records, stars, sums }] = playersIn(logIn(player));
    const says = (pattern) => pattern.test(player.text);
    expect([says(/New best!/), says(/Best +0:/)]).toEqual([records.length > 0, records.length > 0]);
    expect(says(/\*\*\*/)).toBe('starter' in stars);
    expect(says(/Memory full/)).toBe(Object.keys(sums).length < 4);
    expect(Key.Game in valuesIn(logIn(player))).toBe(room === 0);
  });

  test('a new player who cannot be stored is told so', async () => {
    const player = await switchOn(withRoomFor(0, EMPTY_LOG), { batteryVolts: LOW_VOLTS });
    expect(player.tap('left').choose('New player').spell('AB').text).toContain('Memory full');
  });
});

test('tidying keeps all of the fullest log, and writes every name before any record, and games last', () => {
  let file = openLog(withRoomFor(0, busiestLog()));
  const before = valuesIn(file.read());
  const log = { ...file, read: () => file.read(), write: (bytes, at) => file.write(bytes, at) };
  expect(tidyLog(log, () => (file = openLog(LOG_MAGIC.padEnd(Log.Size, BLANK))))).toBe(true);
  const keys = liveEntries(file).map(({ key }) => key);
  const ofAll = (slot) => [0, 1, 2, 3].map((player) => keyOf({ player }, slot));
  expect(valuesIn(file.read())).toEqual(before);
  expect(keys.slice(0, 4)).toEqual(ofAll(Slot.Profile));
  expect(keys.indexOf(ofAll(Slot.Game)[1])).toBeGreaterThan(keys.indexOf(ofAll(Slot.FirstSums)[3]));
  expect(keys.indexOf(ofAll(0)[0])).toBeLessThan(keys.indexOf(ofAll(1)[0]));
});
