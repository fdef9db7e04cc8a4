/** Where the sources say that a real board is less kind than its pin table. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hexWithGame } from '../../firmware/host/flasher/boards/microbit-hex.ts';
import { imageOf } from '../emulator/rig.ts';
import { expectSamePicture, textOf } from '../emulator/same-picture.ts';
import { scratchFolder } from '../support/cli.ts';
import { Player, firmwareFor } from '../support/player.ts';
import { runMicrobit } from './rig.ts';

const WHITE = 0xffff;
const { files } = await firmwareFor({ board: 'microbit' });
/** For longer than the watchdog takes, and then a press. */
const LEFT_ALONE = ['settle', 'wait 25000', 'tap down', 'settle', 'shot end.png'];

function draggedFile() {
  const image = join(scratchFolder(), 'number-maze.hex');
  writeFileSync(image, hexWithGame(readFileSync(imageOf('microbit'), 'latin1'), 'the image', files));
  return image;
}

test.each([
  ['over USB', 1],
  ['over USB', 2],
  ['by its file', 3],
  ['by its file', 4],
])(
  'installed %s, it runs none of the noise that batteries leave on its console, seed %i',
  async (how, seed) => {
    const {
      shots,
      report,
      console: printed,
    } = await runMicrobit({
      ...(how === 'over USB' ? { files } : { image: draggedFile() }),
      script: LEFT_ALONE,
      options: ['--seed', seed],
    });
    expect(textOf(shots[0])).toContain('> Menu');
    expect(report.console_noise_bytes).toBeGreaterThan(50);
    expect(printed).toMatch(/^\s*>?$/);
    // A new chip restarts for Espruino's settings, and for the game's unless the file has them.
    expect(report.resets).toBe(how === 'over USB' ? 2 : 1);
  },
);

test('without the pull-up, that noise never stops', async () => {
  const { report } = await runMicrobit({ script: ['wait 1'], options: ['--seconds', 8], mayThrow: true });
  expect(report.console_noise_bytes).toBeGreaterThan(5000);
});

test('the screen is lit and white until the game drives it, and is then at full brightness', async () => {
  const { shots, report } = await runMicrobit({
    image: draggedFile(),
    script: ['wait 50', 'shot on.png', 'settle', 'wait 300', 'settle'],
  });
  expect(shots[0].every((pixel) => pixel === WHITE)).toBe(true);
  expect(report).toMatchObject({ backlight: 1, backlight_had_pwm: false, showed_noise: false });
});

test('bytes that are sent one at a time meet the pulse of chip select', async () => {
  const script = [
    'settle',
    'type poke32(0x50000a08,3);D16.set();SPI1.setup({sck:D13,mosi:D15,baud:8e6});SPI1.write({data:0,count:500})',
    'settle',
  ];
  await expect(runMicrobit({ script })).rejects.toThrow(/pulse of chip select/);
});

test.each(['upright', 'turned'])(
  'pushed into a shield (%s) while it runs, it shows the picture the right way up',
  async (mounted) => {
    const { shots, report } = await runMicrobit({
      image: draggedFile(),
      script: ['wait 9000', 'settle', 'shot on.png'],
      options: ['--power', 'usb', '--mounted', mounted, '--pushed-in', 2000],
    });
    expect(report.lit_ms).toBeGreaterThan(2000);
    const player = await Player.switchOn({ board: 'microbit' }, { seesPlay: true });
    expectSamePicture(shots[0], player.device.panel.pixels(), 'the greeting');
  },
);
