import { expect, test } from 'vitest';
import { Flash } from '#profile/flash-map.ts';
import { SCRIPTS } from '../e2e/scripts.ts';
import { FIGURE_1, Player } from '../support/player.ts';
import { runPico, seededFiles } from './rig.ts';
import { expectSamePicture, textOf } from './same-picture.ts';

const FRESH_CELLS = ['--adc-volts', 2.25];

/** Plays the actions in the simulator. Returns, for each power-on, the emulator's script and the pictures expected. */
function rehearse(player, actions) {
  const opening = [...player.script];
  const runs = [{ script: player.script, pictures: [] }];
  for (const action of actions) {
    if (action.kind === 'tap') player.tap(action.switch);
    else if (action.kind === 'wait') player.wait(action.ms);
    else if (action.kind === 'power')
      runs.push({ script: (player.powerCycle().script = [...opening]), pictures: [] });
    else if (action.kind.startsWith('expect')) {
      player.wait(300).script.push('settle', `shot ${action.line}.png`);
      runs.at(-1).pictures.push({ line: action.line, pixels: player.device.panel.pixels() });
    } else throw new Error(`The emulator does not replay ${action.kind}.`);
  }
  return runs;
}

test.concurrent.each(SCRIPTS)('$name gives the same pictures on the Pico', async ({ name, script }) => {
  const { seed = 0, ...build } = script.setup;
  const player = await Player.switchOn(build, { seed });
  const options = [...FRESH_CELLS, '--panel', build.panel ?? 'st7789'];
  let flash;
  for (const [place, { script: lines, pictures }] of rehearse(player, script.actions).entries()) {
    const files = seededFiles(player.firmware, seed, place + 1);
    flash?.write(files[0].content, Flash.FileHeader, 'latin1');
    const run = await runPico({ files: flash ? [] : files, flash, script: lines, options });
    pictures.forEach(({ line, pixels }, shot) =>
      expectSamePicture(run.shots[shot], pixels, `${name}:${String(line)}`),
    );
    expect(run.report).toMatchObject({ showed_noise: false, early_panel_commands: 0, resets: 0 });
    expect(run.console).not.toMatch(/\w\w/);
    flash = run.flash;
  }
});

test('Figure 1, built in, plays to its finish from the unchanged files', async () => {
  const player = (await Player.switchOn({ maze: FIGURE_1 })).finish();
  const run = await runPico({ files: player.firmware.files, script: [...player.script, 'shot end.png'] });
  expect(textOf(run.shots[0])).toContain('New best!');
  expectSamePicture(run.shots[0], player.device.panel.pixels(), 'the finish');
});
