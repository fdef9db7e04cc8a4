import { expect, test } from 'vitest';
import { Flash } from '#profile/flash-map.ts';
import { PANELS } from '#profile/panels.ts';
import { stringOf } from '../../shared/text/latin1.ts';
import { lastErrorIn } from '../../shared/saves/backups/log-records.ts';
import { Player } from '../support/player.ts';
import { releasedPanelDriver } from '../support/released-panel-driver.ts';
import { runPico, seededFiles } from './rig.ts';
import { textOf } from '../emulator/same-picture.ts';

const STARTED = ['wait 1500', 'settle'];
/** SPI2's first control register, whose lowest two bits are the mode, and port B's output register. */
const PRINT_WIRES = 'type print("mode", peek32(0x40003800) & 3, "select", peek32(0x40020414) >> 1 & 1)';

async function switchedOn(script, run = {}) {
  const { firmware } = await Player.switchOn();
  return runPico({ files: seededFiles(firmware, 1), script: [...STARTED, ...script], ...run });
}

test.concurrent.each(PANELS)(
  'with an %s that leaves reset after 280 ms, a cold board shows the title and plays a maze to the goal',
  async (panel) => {
    const player = await Player.switchOn({ panel });
    player.script.push('shot title.png');
    player.choose('Levels', 'starter').finish();
    const { shots, report } = await runPico({
      files: seededFiles(player.firmware, 1),
      script: [...STARTED, ...player.script, 'shot end.png'],
      options: ['--panel', panel],
    });
    expect(textOf(shots[0])).toContain('> New game');
    expect(textOf(shots[1])).toContain('New best!');
    expect(report).toMatchObject({ showed_noise: false, early_panel_commands: 0, resets: 0 });
  },
);

// The board times itself by an oscillator that the STM32F401's datasheet puts anywhere from 17 to 47 kHz.
test.concurrent.each([17_000, 28_000, 32_000, 36_000, 47_000])(
  'with the oscillator at %i Hz, the panel is sent nothing for 450 ms, and nothing too soon after',
  async (hz) => {
    const { report, shots } = await switchedOn(['wait 1000', 'shot title.png'], {
      options: ['--lsi-hz', hz],
    });
    expect(report.first_panel_byte_ms).toBeGreaterThanOrEqual(450);
    expect(report).toMatchObject({ early_panel_commands: 0, showed_noise: false });
    expect(textOf(shots[0])).toContain('> Play');
  },
);

test.concurrent('the title shows within 1.2 s', async () => {
  const { report } = await switchedOn([]);
  expect(report.panel_visible).toBe(true);
  expect(report.lit_ms).toBeLessThanOrEqual(1200);
});

test.concurrent('SPI runs in mode 3, and chip select is high asleep and low again awake', async () => {
  const look = [PRINT_WIRES, 'settle'];
  const run = await switchedOn([...look, 'wait 125000', ...look, 'tap fire', 'wait 500', ...look]);
  expect(run.console.match(/^mode \d select \d/gm)).toEqual(
    [0, 1, 0].map((level) => `mode 3 select ${level}`),
  );
});

test.concurrent.each([
  [161, false],
  [450, true],
])('the bytes of release 1.0.0, sent from %i ms on, light the panel: %s', async (selectAtMs, isLit) => {
  const { report } = await runPico({ files: [releasedPanelDriver(selectAtMs)], script: ['wait 3000'] });
  expect(report).toMatchObject({ panel_visible: isLit, backlight: 1 });
});

test.concurrent('a glitch of 0.2 microseconds is no press, and a tap of 2 ms is one', async () => {
  const glitches = ['down', 'fire', 'up', 'down'].flatMap((name) => [`tap ${name} 0.0002`, 'wait 203']);
  const { shots } = await switchedOn([...glitches, 'shot a.png', 'tap down 2', 'settle', 'shot b.png']);
  expect(shots.map((pixels) => /> .*/.exec(textOf(pixels))[0])).toEqual(['> Play', '> Menu']);
});

test.concurrent('a typo at the console shows no "Oops!", and keeps the last real error', async () => {
  const fail = ['type setTimeout(function(){throw new Error("made up")},1)', 'settle', 'tap fire', 'settle'];
  const typos = ['pritn(1)', 'print(1 1)', 'null.x', 'require("Storge")', '[1].map(x=>x.y.z)'];
  const script = typos.flatMap((typo, at) => [`type ${typo}`, 'settle', `shot ${at}.png`]);
  const { shots, flash } = await switchedOn([...fail, ...script], { mayThrow: true });
  expect(typos.filter((_, at) => !textOf(shots[at]).includes('> New game'))).toEqual([]);
  expect(lastErrorIn(stringOf(flash.subarray(-Flash.LogSize)))).toBe('Error: made up');
});
