import { expect, test } from 'vitest';
import { Key } from '../../shared/saves/keys.ts';
import { readScreen } from '../../simulator/reader/read-screen.ts';
import { valuesIn } from '../support/logs.ts';
import { FIGURE_1, Player, directionBetween } from '../support/player.ts';
import { logIn, runPico, seededFiles } from './rig.ts';
import { textOf } from '../emulator/same-picture.ts';

const replay = (player, extra = [], run = {}) =>
  runPico({ files: seededFiles(player.firmware, 1), script: [...player.script, ...extra], ...run });
const inFigure1 = () => Player.switchOn({ maze: FIGURE_1 });
const cursorIn = (pixels) => readScreen(pixels).maze.tiles.findIndex((tile) => tile.mark === 'cursor');
const entriesIn = (flash) => valuesIn(logIn(flash));

test.concurrent.each([28_000, 36_000])(
  'the clock is within one percent over five minutes with the oscillator at %i Hz',
  async (hz) => {
    const player = await inFigure1();
    for (let step = 0; step < 15; step++) player.wait(20_000).tap(step % 2 ? 'left' : 'right');
    const { report, shots } = await replay(player, ['wait 1000', 'settle', 'mark', 'shot end.png'], {
      options: ['--lsi-hz', hz],
    });
    const [, minutes, seconds] = /(\d+):(\d\d)$/.exec(textOf(shots[0]));
    // The clock starts once the maze is painted, under a second after the panel is lit, and shows whole seconds.
    const passed = (report.marks[0].at_ms - report.lit_ms) / 1000;
    expect(Math.abs(minutes * 60 + Number(seconds) + 1 - passed)).toBeLessThan(passed / 100);
  },
);

test.concurrent('bouncing taps each move once, during a repaint and while a maze is made', async () => {
  const player = (await Player.switchOn()).choose('New game').answer('NNN');
  const [grid, route] = [player.grid, player.route];
  const bounce = (first, second, name) =>
    [first, second, first, second, first].map((edge) => `+1 ${edge} ${name}`);
  player.script.pop();
  for (let step = 0; step < 20; step++) {
    const name = directionBetween(grid, route[step], route[step + 1]);
    player.script.push(
      'wait 90',
      ...bounce('press', 'release', name),
      'wait 40',
      ...bounce('release', 'press', name),
    );
  }
  const { shots, report } = await replay(player, ['settle', 'shot end.png']);
  expect(cursorIn(shots[0])).toBe(route[20]);
  expect(textOf(shots[0])).not.toContain('No');
  expect(report.presses.filter((press) => press.overlapped).length).toBeGreaterThan(30);
});

test.concurrent(
  'at every phase of the system tick, a refusal clears in 300 ms and its cue ends on time',
  async () => {
    const player = await inFigure1();
    const script = Array.from({ length: 12 }, (_, at) => [
      `wait ${517 + at * 17}`,
      'tap down',
      'wait 260',
      `shot ${at}.png`,
    ]);
    const { shots, report } = await replay(player, script.flat());
    expect(shots.map((pixels) => textOf(pixels).includes('!'))).toEqual(Array(12).fill(false));
    const lengths = report.tones.flatMap((tone, at) =>
      tone.hz ? [report.tones[at + 1].at_ms - tone.at_ms] : [],
    );
    expect(lengths).toHaveLength(24);
    expect(Math.max(...lengths)).toBeLessThan(110);
  },
);

test.concurrent.each([28_000, 36_000])(
  'it goes into deep sleep, twice, outlasts the watchdog and wakes with no move, at %i Hz',
  async (hz) => {
    const player = (await inFigure1()).tap('right');
    const nap = (name) => [
      'wait 145000',
      'mark',
      'wait 60000',
      'mark',
      'shot dark' + name,
      'tap left',
      'wait 400',
      'settle',
      'shot ' + name,
    ];
    const { shots, report, flash } = await replay(player, [...nap('a.png'), ...nap('b.png')], {
      options: ['--lsi-hz', hz],
    });
    for (const at of [0, 2]) {
      expect(report.marks[at + 1].stop_ms - report.marks[at].stop_ms).toBeGreaterThan(59_000);
      expect(shots[at].some(Boolean)).toBe(false);
      expect([cursorIn(shots[at + 1]), textOf(shots[at + 1]).includes('Y [N]')]).toEqual([1, true]);
    }
    expect(report).toMatchObject({ resets: 0, early_panel_commands: 0 });
    expect(entriesIn(flash)[Key.Game]).toBeTruthy();
  },
);

test.concurrent('the watchdog restarts a game that hangs', async () => {
  const { report, shots } = await replay(await Player.switchOn(), [
    'type E.enableWatchdog(1, false)',
    'wait 4000',
    'settle',
    'shot end.png',
  ]);
  expect(report.resets).toBe(1);
  expect(textOf(shots[0])).toContain('> Play');
});

test.concurrent(
  'an uncaught error is shown and logged, and play goes on; a modem probe is ignored',
  async () => {
    const script = [
      'type AT',
      'settle',
      'shot probed.png',
      'type setTimeout(function(){throw new Error("made up")},1)',
      'settle',
      'shot oops.png',
    ];
    const recover = ['tap fire', 'settle', 'tap fire', 'settle', 'tap right', 'settle', 'shot on.png'];
    const { shots, flash } = await replay((await inFigure1()).tap('right'), [...script, ...recover], {
      mayThrow: true,
    });
    expect([cursorIn(shots[0]), textOf(shots[1]).includes('Oops!'), cursorIn(shots[2])]).toEqual([
      1,
      true,
      2,
    ]);
    expect(entriesIn(flash)[Key.Error]).toBe('Error: made up');
  },
);

test.concurrent('a reset from the console, as the flasher makes, saves the game', async () => {
  const { flash } = await replay((await inFigure1()).tap('right', 'right'), ['type reset()', 'settle']);
  const after = await runPico({ flash, script: ['wait 2500', 'settle', 'shot on.png'] });
  expect(cursorIn(after.shots[0])).toBe(2);
});
