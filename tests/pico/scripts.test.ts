import { expect, test } from 'vitest';
import { expectSamePictures, scriptsFor } from '../emulator/replays.ts';
import { FIGURE_1, Player } from '../support/player.ts';
import { runPico } from './rig.ts';
import { expectSamePicture, textOf } from '../emulator/same-picture.ts';

const FRESH_CELLS = ['--adc-volts', 2.25];

test.concurrent.each(scriptsFor('pico'))('$name gives the same pictures on the Pico', (recording) =>
  expectSamePictures('pico', recording, [
    ...FRESH_CELLS,
    '--panel',
    recording.script.setup.panel ?? 'st7789',
  ]),
);

test('Figure 1, built in, plays to its finish from the unchanged files', async () => {
  const player = (await Player.switchOn({ maze: FIGURE_1 })).finish();
  const run = await runPico({ files: player.firmware.files, script: [...player.script, 'shot end.png'] });
  expect(textOf(run.shots[0])).toContain('New best!');
  expectSamePicture(run.shots[0], player.device.panel.pixels(), 'the finish');
});
