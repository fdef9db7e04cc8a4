import { expect, test } from 'vitest';
import { Key } from '../../shared/saves/keys.ts';
import { expectSamePicture, textOf } from '../emulator/same-picture.ts';
import { valuesIn } from '../support/logs.ts';
import { FIGURE_1, Player } from '../support/player.ts';
import { FIGURE_1_STEPS } from './figure-1.ts';
import { runMicrobit, seededFiles } from './rig.ts';
import { logIn } from './state.ts';
import { WIN_MS } from '../support/handheld-steps.ts';

const inFigure1 = () => Player.switchOn({ board: 'microbit', maze: FIGURE_1 });
const replay = (player, extra) =>
  runMicrobit({ files: seededFiles(player.firmware, 1), script: [...player.script, ...extra] });

test.concurrent('quick, bouncing taps each move once, while it paints and scrolls', async () => {
  const player = await inFigure1();
  const opening = [...player.script];
  const names = FIGURE_1_STEPS.slice(0, -1);
  const bounce = (first, second, name) =>
    [first, second, first, second, first].map((edge) => `+1 ${edge} ${name}`);
  const taps = names.flatMap((name) => [
    ...bounce('press', 'release', name),
    'wait 15',
    ...bounce('release', 'press', name),
    'wait 25',
  ]);
  const { shots, report } = await runMicrobit({
    files: seededFiles(player.firmware, 1),
    script: [...opening, ...taps, 'settle', 'wait 300', 'settle', 'shot end.png'],
  });
  expectSamePicture(
    shots[0],
    player
      .tap(...names)
      .wait(300)
      .device.panel.pixels(),
    'a step from the goal',
  );
  expect(report.presses.filter((press) => press.overlapped).length).toBeGreaterThan(names.length);
});

test.concurrent('the speaker plays a refusal, and falls silent', async () => {
  const { report } = await replay((await inFigure1()).tap('down').wait(500), []);
  const heard = report.tones.map(({ hz }) => hz);
  expect(heard.length).toBeGreaterThan(1);
  expect([heard[0] > 100 && heard[0] < 5000, heard.at(-1)]).toEqual([true, 0]);
});

test.concurrent(
  'left alone it goes dark with no PWM, and saves; it outlasts the watchdog, and wakes with no move',
  async () => {
    const player = (await inFigure1()).tap('right').wait(150_000);
    player.script.push('shot dark.png');
    player.tap('left').wait(600);
    const { shots, report, flash } = await replay(player, ['settle', 'shot awake.png']);
    expect(shots[0].some(Boolean)).toBe(false);
    expectSamePicture(shots[1], player.device.panel.pixels(), 'on waking');
    expect(report).toMatchObject({ resets: 2, backlight_had_pwm: false, early_panel_commands: 0 });
    expect(valuesIn(logIn(flash))[Key.Game]).toBeTruthy();
  },
);

test.concurrent('a reset from the console, as the flasher makes, saves the game', async () => {
  const { flash } = await replay((await inFigure1()).tap('right', 'right'), ['type reset()', 'settle']);
  const after = await runMicrobit({ flash, script: ['settle', 'wait 1000', 'settle', 'shot on.png'] });
  expect(textOf(after.shots[0])).toContain('[85]');
});

test.concurrent('a win runs the route to a tune, and a cut as the run starts keeps the record', async () => {
  const player = (await inFigure1()).tap(...FIGURE_1_STEPS.slice(0, -1));
  const last = `tap ${FIGURE_1_STEPS.at(-1)}`;
  // Some of the run's shots may catch it in the middle of a scroll.
  const waits = [60, 1200, 150, 150, 150, 2000];
  const shots = waits.flatMap((ms, place) => [`wait ${ms}`, `shot ${place}.png`]);
  const whole = await replay(player, [last, ...shots]);
  const wonAt = whole.report.presses.at(-1).at_ms;
  const tones = whole.report.tones.filter(({ at_ms, hz }) => hz && at_ms > wonAt);
  const cut = await runMicrobit({
    files: seededFiles(player.firmware, 1),
    script: [...player.script, last],
    options: ['--seconds', tones[0].at_ms / 1000],
  });
  const [cheer, ...run] = whole.shots;
  const result = run.pop();
  player.device.tap(FIGURE_1_STEPS.at(-1));
  expectSamePicture(cheer, player.device.panel.pixels(), 'the cheer');
  expect(run.map(textOf)).toContainEqual(expect.stringMatching(/=\d\d=[^]*\[:\)\]/));
  expectSamePicture(result, player.wait(WIN_MS).device.panel.pixels(), 'the result');
  expect(tones.length).toBeGreaterThan(12);
  expect(valuesIn(logIn(cut.flash))).toEqual(valuesIn(logIn(whole.flash)));
  expect(valuesIn(logIn(cut.flash))[Key.Game]).toBeFalsy();
});
