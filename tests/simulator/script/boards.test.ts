import { expect, it } from 'vitest';
import { formatAction, formatSetup } from '../../../simulator/script/format.ts';
import { parseScript } from '../../../simulator/script/parse.ts';
import { runScript } from '../../../simulator/script/runner.ts';
import { switchFor } from '../../../simulator/terminal/keys.ts';

const PLAY =
  'tap down\ntap A\ntap B\nexpect text "New game"\ntap down\ntap a\ntap a\ntap menu\nexpect text "Paused"';

it('plays a micro:bit with its own buttons, and records it as version 4', async () => {
  const script = parseScript(`version 4\nboard microbit\ntap down\ntap a\n${PLAY}`);
  const { failures, device } = await runScript(script);
  expect([failures, device.panel.pixels().length]).toEqual([[], 160 * 128]);
  const recording = [...formatSetup({ panel: 'shield', seed: 0 }), ...script.actions.map(formatAction)];
  expect(recording.slice(0, 8)).toEqual([
    'version 4',
    'board microbit',
    'seed 0',
    'tap down',
    'tap fire',
    'tap down',
    'tap fire',
    'tap back',
  ]);
  expect((await runScript(parseScript(recording.join('\n')))).failures).toEqual([]);
});

it('refuses those buttons on a Pico before anything runs, and gives them no keys there', async () => {
  await expect(runScript(parseScript(PLAY))).rejects.toThrow('script:3: the Pico has no such button');
  expect(() => parseScript('board microbit\npanel st7789')).toThrow(
    'script:2: board microbit takes no panel',
  );
  expect([switchFor('m'), switchFor('m', true), switchFor('\x7f', true)]).toEqual([
    undefined,
    'menu',
    'back',
  ]);
});
