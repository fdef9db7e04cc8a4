import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { beforeAll, describe, expect, test } from 'vitest';
import { bytesOf, stringOf } from '../../../shared/text/latin1.ts';
import { Log } from '../../../shared/saves/log.ts';
import { EMPTY_LOG, appended, nearlyFullLog, valuesIn } from '../../support/logs.ts';
import { FIGURE_1, Player, memoryStore } from '../../support/player.ts';

const withLog = (log, options = {}, build = {}) =>
  Player.switchOn(build, { logStore: memoryStore(log), ...options });
const logOf = (player) => player.device.storage.log();
const entriesOf = (log) => valuesIn(stringOf(log));
const fixture = (name) => gunzipSync(readFileSync(`tests/fixtures/${name}.log.gz`));

test('an unfinished game opens straight away, and its clock runs as soon as the maze can be seen', async () => {
  const player = (await Player.switchOn()).choose('Levels', 'hard');
  const route = player.route;
  player.slip().walk(route.slice(route.indexOf(player.cursor), 6));
  const before = player.wait(7000).text.split('\n').slice(0, 17);
  player.tap('fire').powerCycle().wait(40_000);
  expect([player.text.split('\n').slice(0, 17), player.clock]).toEqual([before, '0:47']);
  expect(player.walk(route.slice(5, 7)).wait(2000).clock).toBe('0:49');
  expect(player.finish().text).toMatch(/New best![^]*Slips +1/);
  expect(player.powerCycle().text).toContain('> New game');
});

test.each([
  ['resumed from the pause menu', (player) => player.choose('Resume')],
  ['resumed at power-on', (player) => player.powerCycle()],
  ['woken from sleep', (player) => player.choose('Resume').wait(130_000).tap('fire')],
])('a game that is %s and then switched off cannot win back the time that it was seen', async (_, resume) => {
  const player = resume((await Player.switchOn()).choose('Levels', 'starter').tap('fire'));
  expect(player.wait(20_000).powerCycle().finish().text).toContain('No record: switched off');
});

test('a game in a built-in maze outlives a new install without that maze', async () => {
  const player = await withLog(logOf((await Player.switchOn({ maze: FIGURE_1 })).tap('right', 'fire')));
  expect([player.grid.cells, player.cursor]).toEqual([FIGURE_1.cells, 1]);
  expect(player.finish().choose('Play again').grid.cells).toEqual(FIGURE_1.cells);
});

test('a saved game comes before a built-in maze', async () => {
  const log = logOf((await Player.switchOn()).choose('Levels', 'starter').tap('fire'));
  expect((await withLog(log, {}, { maze: FIGURE_1 })).grid.width).toBe(6);
});

test('switching off does not wash out a hint', async () => {
  const player = (await Player.switchOn()).choose('Levels', 'starter').tap('fire').choose('Hint');
  expect(player.powerCycle().finish().text).toContain('No record: hint used');
});

test('only a change is written', async () => {
  const player = (await Player.switchOn()).choose('Levels', 'starter').tap('fire');
  const { flashWrites } = player.device.costs;
  player.choose('Restart').answer('N').wait(200_000).tap('fire').choose('Settings', 'Back');
  expect(player.device.costs.flashWrites).toBe(flashWrites);
});

describe('logs of version 1', () => {
  test('one with settings, records and a generated game opens whole', async () => {
    const player = await withLog(fixture('log-1'));
    expect([player.status.slice(0, 2), player.clock, player.cellsMarked('trail').length]).toEqual([
      ['+3 +4 -3 -4', 'two-way'],
      '0:21',
      9,
    ]);
    expect(player.tap('fire').choose('Settings').text).toMatch(/Sound +off[^]*Help after +90 s/);
    expect(player.choose('Back', 'Resume').finish().text).toMatch(/Previous +0:2\d\.\d[^]*Slips +2/);
    expect(player.choose('Main menu', 'Best times').text).toMatch(
      /starter\s+1\. +0:0\d\.\d\s+2\. +0:1\d\.\d[^]*1 of 3/,
    );
  });

  test('one with a game in a maze from a file opens whole', async () => {
    const player = await withLog(fixture('log-1-own-maze'));
    expect([player.grid.cells, player.cursor]).toEqual([FIGURE_1.cells, 2]);
  });
});

test('a log of version 3 opens in its lesson, and Play leads on from that', async () => {
  const player = await withLog(fixture('log-3'));
  expect([player.grid.height, player.cursor]).toEqual([4, 3]);
  expect(player.finish().text).toContain('> Play');
});

describe('power cuts', () => {
  /** Cuts at each flash operation of `act` in turn. Returns the players, switched on again, and the whole result. */
  async function cutEverywhere(log, prepare, act) {
    const cuts = [];
    for (let operation = 1; ; operation++) {
      const player = prepare(await withLog(log));
      player.device.storage.operationsUntilCut = operation;
      act(player);
      if (player.device.storage.operationsUntilCut > 0) return { cuts, whole: entriesOf(logOf(player)) };
      player.logAtCut = logOf(player);
      cuts.push(player.powerCycle());
    }
  }

  test.each([
    ['a pause', (player) => player.walk(player.route.slice(1, 3)), (player) => player.tap('fire')],
    ['a finish', (player) => player.walk(player.route.slice(1, -1)), (player) => player.finish()],
    ['a setting', (player) => player.tap('fire').choose('Settings'), (player) => player.tap('fire')],
  ])('during %s lose at most the entry being written', async (_, prepare, act) => {
    const first = (await Player.switchOn()).choose('Levels', 'starter').finish().choose('Another maze');
    const log = logOf(first.walk(first.route.slice(0, 2)).tap('fire'));
    const before = entriesOf(logOf(prepare(await withLog(log))));
    const { cuts, whole } = await cutEverywhere(log, prepare, act);
    expect(whole).not.toEqual(before);
    expect(cuts.length).toBeGreaterThan(3);
    for (const player of cuts) {
      const after = entriesOf(player.logAtCut);
      for (const key of Object.keys({ ...before, ...whole }))
        expect([before[key], whole[key]]).toContain(after[key]);
      if (!player.reading.maze) player.choose('Levels', 'starter');
      expect(player.tap('fire', 'fire').wait(3000).tap('fire').powerCycle().clock).toBe('0:03');
    }
  });

  test('while the log is first made leave a device that saves', async () => {
    for (let operation = 1; operation <= 9; operation++) {
      const player = await Player.switchOn();
      player.device.storage.erasePage(0x0800c000);
      player.device.storage.operationsUntilCut = operation;
      player.powerCycle().powerCycle();
      expect(player.choose('Levels', 'starter').tap('fire').powerCycle().grid.width).toBe(6);
    }
  });
});

test('a save that is damaged at any byte gives way to the one before', async () => {
  const player = (await Player.switchOn()).choose('Levels', 'starter');
  const route = player.route;
  const before = logOf(player.walk(route.slice(0, 2)).tap('fire', 'fire'));
  const after = logOf(player.walk(route.slice(1, 3)).tap('fire'));
  const written = [...after.keys()].filter((at) => after[at] !== before[at]);
  // The index bytes of an entry's later units only claim them.
  for (const at of written.filter((at, place) => !place || at >= Log.DataStart))
    expect((await withLog(after.with(at, after[at] ^ 0x10))).cursor).toBe(route[1]);
  expect(written.length).toBeGreaterThan(25);
});

describe('tidying', () => {
  const NEWER = [0x41, 'from a later release'];
  let full;
  beforeAll(() => {
    full = nearlyFullLog([NEWER]);
  });

  test('comes between games, with a notice, and keeps every live entry, unknown ones too', async () => {
    const player = (await withLog(full)).choose('New game').answer('NN').tap('left');
    player.device.press('fire');
    expect(player.text).toMatch(/Tidying up[^]*Do not switch off!/);
    expect([player.device.costs.flashErases, entriesOf(logOf(player))]).toEqual([1, entriesOf(full)]);
    expect(entriesOf(full)[NEWER[0]]).toBe(NEWER[1]);
  });

  test('waits on a low battery, and a full log is then said', async () => {
    const player = (await withLog(full, { batteryVolts: 3.4 })).choose('Levels', 'starter');
    for (let pause = 0; pause < 50; pause++) player.tap('fire', 'fire').wait(100);
    expect(player.tap('fire').text).toContain('Memory full: not saved');
    expect(player.tap('fire').finish().text).not.toContain('Memory full');
    expect(player.device.costs.flashErases).toBe(0);
  });

  test('is not worth an erase where a later release has filled the log with live entries', async () => {
    const log = bytesOf(appended(EMPTY_LOG, [NEWER[0], 'x'.repeat(840 * Log.UnitSize)]));
    const player = (await withLog(log)).choose('Levels', 'starter').tap('fire', 'fire').finish();
    expect([player.text.includes('New best!'), player.device.costs.flashErases]).toEqual([true, 0]);
  });

  test('comes at most once in 20 games with a pause for one player, with the largest entries', async () => {
    const log = nearlyFullLog(
      Array.from({ length: 14 }, (_, place) => [
        0x24 + place,
        `\x01\0\0${'\0'.repeat(15)}`.padEnd(41, `${place}`),
      ]),
    );
    const player = (await withLog(log))
      .choose('New game')
      .answer('YY')
      .tap(...Array(8).fill('fire'));
    for (let game = 0; game < 20; game++) {
      player.tap('fire', 'fire').finish();
      expect(player.text).toMatch(/New best!|Well done!/);
      player.tap('fire');
    }
    expect(player.device.costs.flashErases).toBe(1);
  });
});
