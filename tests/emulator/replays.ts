/** Checks that every board gets: what was played in the simulator is played again on its real firmware. */
import { expect } from 'vitest';
import { BOARDS } from '../../firmware/profiles/boards.ts';
import { FIRST_VERSION_WITH_PLAY } from '../../simulator/script/script.ts';
import { SCRIPTS } from '../e2e/scripts.ts';
import { Player } from '../support/player.ts';
import { pressAtRandom } from '../support/random-presses.ts';
import { runBoard, seededFiles } from './rig.ts';
import { expectSamePicture } from './same-picture.ts';

/** A new micro:bit restarts once for Espruino's settings, and once for the game's. */
const RESETS_WHEN_NEW = { pico: 0, microbit: 2 };

export const scriptsFor = (board) => SCRIPTS.filter(({ script }) => (script.setup.board ?? board) === board);

/** Plays the actions in the simulator. Returns, for each power-on, the emulator's script and the pictures expected. */
function rehearse(player, actions) {
  const runs = [{ script: player.script, pictures: [] }];
  for (const action of actions) {
    if (action.kind === 'tap') player.tap(action.switch);
    else if (action.kind === 'wait') player.wait(action.ms);
    else if (action.kind === 'power') runs.push({ script: player.powerCycle().script, pictures: [] });
    else if (action.kind.startsWith('expect')) {
      player.wait(300).script.push('settle', `shot ${action.line}.png`);
      runs.at(-1).pictures.push({ line: action.line, pixels: player.device.panel.pixels() });
    } else throw new Error(`The emulator does not replay ${action.kind}.`);
  }
  return runs;
}

/** `options` go to the emulator, and `hardware` to the simulator. */
export async function expectSamePictures(board, { name, script }, options, hardware = {}) {
  const { seed = 0, panel, ...build } = script.setup;
  const { Flash, panels } = BOARDS[board];
  const player = await Player.switchOn(
    { ...build, panel: panels.includes(panel) ? panel : panels[0] },
    { seed, seesPlay: script.version >= FIRST_VERSION_WITH_PLAY, ...hardware },
  );
  let [flash, spare] = [];
  for (const [place, { script: lines, pictures }] of rehearse(player, script.actions).entries()) {
    const files = seededFiles(player.firmware, seed, place + 1);
    flash?.write(files[0].content, Flash.FileHeader, 'latin1');
    const run = await runBoard(board, { files: flash ? [] : files, flash, spare, script: lines, options });
    pictures.forEach(({ line, pixels }, shot) =>
      expectSamePicture(run.shots[shot], pixels, `${name}:${String(line)}`),
    );
    const resets = flash ? 0 : RESETS_WHEN_NEW[board];
    expect(run.report).toMatchObject({ showed_noise: false, early_panel_commands: 0, resets });
    expect(run.console).not.toMatch(/\w\w/);
    ({ flash, spare } = run);
  }
}

/** `others` are buttons beyond the stick and fire. */
export async function expectRandomPressesToPass(board, seed, count, others?) {
  const player = pressAtRandom(
    await Player.switchOn({ board }, { seed, seesPlay: true }),
    seed,
    count,
    12,
    others,
  );
  const { report, console: printed } = await runBoard(board, {
    files: seededFiles(player.firmware, seed),
    script: player.script,
    options: board === 'microbit' ? ['--power', 'batteries'] : [],
  });
  expect(report).toMatchObject({
    uncaught: false,
    resets: RESETS_WHEN_NEW[board],
    early_panel_commands: 0,
    end: 'done',
  });
  expect(report.presses).toHaveLength(count);
  expect(printed).not.toMatch(/\w\w/);
}
