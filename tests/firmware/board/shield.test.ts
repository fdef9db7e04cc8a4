import { expect, test } from 'vitest';
import { readyMadeFirmware } from '../../../firmware/host/ready-made.ts';
import { stringOf } from '../../../shared/text/latin1.ts';
import { nearlyFullLog, valuesIn } from '../../support/logs.ts';
import { memoryStore } from '../../support/player.ts';
import { ShieldPlayer } from '../../support/shield-player.ts';

const PLAIN = { controller: 'st7735', isTurned: false };

const switchOn = (options) =>
  new ShieldPlayer(readyMadeFirmware({ board: 'microbit' }), { instrument: undefined, ...options });

test('every kind of panel shows the same picture, whichever way up it is mounted', () => {
  const picture = (shield) => Buffer.from(switchOn({ shield }).device.panel.pixels().buffer);
  const usual = picture(PLAIN);
  for (const controller of ['st7735', 'ili9163c', 'inverted'])
    for (const isTurned of [false, true]) expect(picture({ controller, isTurned }).equals(usual)).toBe(true);
});

test.each([
  ['none', 'NO SHIELD'],
  ['smart', 'WRONG SHIELD'],
])('with the shield "%s" the LEDs say so, until there is a plain one', (shield, words) => {
  const player = switchOn({ shield });
  const { hardware, costs } = player.device;
  expect([hardware.leds, costs.spiBytes]).toEqual([words, 0]);
  hardware.buttons.plugInto(PLAIN);
  expect(player.wait(9000).text).toContain('> Play');
});

test('a shield that is switched off while the board has USB power costs no move', () => {
  const player = switchOn().choose('Levels', 'starter');
  const route = player.route;
  const { hardware } = player.walk(route.slice(0, 3)).device;
  hardware.buttons.plugInto('none');
  player.wait(1000);
  expect(hardware.leds).toBe('NO SHIELD');
  hardware.buttons.plugInto(PLAIN);
  expect(player.wait(9000).screen).toMatchObject({ name: 'resumed', cursor: route[2] });
});

test('a power cut at any write or erase of tidying loses nothing', () => {
  const log = nearlyFullLog();
  const tidyUntil = (operations) => {
    const player = switchOn({ logStore: memoryStore(log) }).choose('Levels');
    player.device.storage.operationsUntilCut = operations;
    return player.tap('fire').device;
  };
  const { flashErases, flashWrites } = tidyUntil(Infinity).costs;
  expect(flashErases).toBe(4);
  for (let operations = 1; operations <= flashErases + flashWrites; operations++)
    expect(valuesIn(stringOf(tidyUntil(operations).storage.log()))).toMatchObject(valuesIn(stringOf(log)));
});

test('no word of flash is written a third time, through two turns of the log', () => {
  const player = switchOn({ logStore: memoryStore(nearlyFullLog()) }).choose('Settings');
  const { device } = player;
  // The virtual flash throws at a third write. Each of these takes one unit, which is the worst case.
  for (let change = 0; change < 2000 && device.costs.flashErases < 8; change++) device.tap('fire');
  expect(device.costs.flashErases).toBe(8);
  expect(player.powerCycle().choose('Best times').text).toContain('1:23.4');
});

test('the backlight is only ever on or off, until a lower brightness is chosen', () => {
  const levelsWhileLeft = (player) => [0, 70_000, 60_000].map((ms) => player.wait(ms).device.backlight);
  expect(levelsWhileLeft(switchOn())).toEqual([1, 1, 0]);
  expect(levelsWhileLeft(switchOn().choose('Settings', 'Sound').powerCycle())).toEqual([1, 1, 0]);
  expect(levelsWhileLeft(switchOn().choose('Settings', 'Brightness').powerCycle())).toEqual([0.25, 0.1, 0]);
});
