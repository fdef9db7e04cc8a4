import { expect, test } from 'vitest';
import { expectSamePicture, textOf } from '../emulator/same-picture.ts';
import { Player, firmwareFor } from '../support/player.ts';
import { runMicrobit, seededFiles } from './rig.ts';
import { SHIELDS } from './shields.ts';

/** Where the sources leave doubt: what a pulse of chip select does, where port 1's stray settings go, and the spare bits. Each has one source of power. */
const READINGS = [
  ['--select-pulse', 'ends', '--port-1', 'missed', '--spare-bits', 'high', '--power', 'batteries'],
  ['--select-pulse', 'pauses', '--port-1', 'aliased', '--spare-bits', 'low', '--power', 'usb'],
];

test.concurrent.each(
  SHIELDS.flatMap(({ options }) => READINGS.map((reading) => [[...options, ...reading].join(' ')])),
)('a new board shows the title and takes a press, with %s', async (options) => {
  const player = (await Player.switchOn({ board: 'microbit' })).tap('down');
  const { shots, report } = await runMicrobit({
    files: seededFiles(player.firmware, 1),
    script: [...player.script, 'shot title.png'],
    options: options.split(' '),
  });
  expect(textOf(shots[0])).toContain('> Levels');
  expectSamePicture(shots[0], player.device.panel.pixels(), 'the title');
  expect(report).toMatchObject({ showed_noise: false, early_panel_commands: 0, resets: 2 });
  expect(report.leds.at(-1).rows).not.toContain('#');
});

/** Each letter's three columns, as the LEDs show them when it has scrolled to the left edge. */
const LETTERS = {
  N: '#.# ### ### ### #.#',
  W: '#.# #.# ### ### #.#',
};

test.concurrent.each([
  ['none', 'no shield', 'N'],
  ['smart', 'wrong shield', 'W'],
])('with shield %s, the LEDs scroll "%s"', async (shield, says, letter) => {
  const { files } = await firmwareFor({ board: 'microbit' });
  const { report, console: printed } = await runMicrobit({
    files,
    script: ['settle', 'wait 1500', 'type NUMBER_MAZE', 'wait 200'],
    options: ['--shield', shield, '--seconds', 14],
  });
  const leftEdges = report.leds.map(({ rows }) => rows.replace(/(\S{3})\S{2}/g, '$1'));
  expect(leftEdges).toContain(LETTERS[letter]);
  expect(printed).toContain(`="${says}"`);
  expect(report.spi_bytes).toBe(0);
});

test.concurrent.each([[[]], [['board-a']], [['board-b']], [['board-a', 'board-b', 'fire', 'back', 'menu']]])(
  'Bluetooth goes off as Espruino starts, and stays off through reset() and load(), with %j held',
  async (held) => {
    const { files } = await firmwareFor({ board: 'microbit' });
    const restarts = ['reset()', 'load()'].flatMap((call) => [`type ${call}`, 'wait 500', 'settle']);
    const { report } = await runMicrobit({
      files,
      script: [...held.map((name) => `press ${name}`), 'settle', 'wait 500', 'settle', ...restarts],
    });
    // Espruino itself advertises for a moment before it runs any file.
    const spells = report.advertising.map(({ from_ms, until_ms }) => (until_ms ?? Infinity) - from_ms);
    expect(spells.length).toBeGreaterThan(0);
    expect(Math.max(...spells)).toBeLessThan(50);
  },
);
