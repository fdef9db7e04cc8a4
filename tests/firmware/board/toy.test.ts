import { describe, expect, test } from 'vitest';
import { readyMadeFirmware } from '../../../firmware/host/ready-made.ts';
import { Job } from '../../../firmware/profiles/microbit/paint-job.ts';
import { OWN_COLOURS, SHAPE_BYTES } from '../../../firmware/profiles/microbit/shapes.ts';
import { isCheering } from '../../../simulator/device/microbit/win.ts';
import { FIGURE_1, directionBetween } from '../../support/player.ts';
import { ShieldPlayer } from '../../support/shield-player.ts';
import { WIN_MS } from '../../support/handheld-steps.ts';

const switchOn = (build = {}, options = {}) =>
  new ShieldPlayer(readyMadeFirmware({ board: 'microbit', ...build }), { instrument: undefined, ...options });

const showsMascot = (player) =>
  player.device.panel.pixels().filter((pixel) => pixel === OWN_COLOURS.yellow).length > 300;

/** Makes the last move by hand, as a Player would wait for the result. */
function win(player) {
  const { grid, route } = player;
  player.walk(route.slice(0, -1)).device.tap(directionBetween(grid, route.at(-2), route.at(-1)));
  return player;
}

test('the shapes fit their place in memory', () => {
  expect(SHAPE_BYTES.length).toBeLessThanOrEqual(Job.NarrowFont - Job.Shapes);
});

test.each([
  ['en', 'Hello!', 'Hello ZOE!'],
  ['es', '¡Hola!', '¡Hola ZOE!'],
  ['fr', 'Salut !', 'Salut ZOE !'],
  ['de', 'Hallo!', 'Hallo ZOE!'],
])('in %s, the mascot greets a child, by name once they have one', (lang, nameless, named) => {
  const player = switchOn({ lang }, { seesPlay: true });
  expect([showsMascot(player), player.text]).toEqual([true, expect.stringContaining(nameless)]);
  player.tap('left').pick(1).spell('ZOE').powerCycle();
  expect([showsMascot(player), player.text]).toEqual([true, expect.stringContaining(named)]);
});

describe('a win', () => {
  test('is cheered at once, runs from the start to the goal to a tune, and leaves the mascot on the result', () => {
    const player = win(switchOn({ maze: FIGURE_1 }));
    const { device } = player;
    expect([showsMascot(player), player.text]).toEqual([true, expect.stringContaining('Well done!')]);
    const [began, tonesBefore] = [device.now, device.costs.tones.length];
    const frames = [];
    while (player.wait(115) && isCheering(device)) frames.push(player.reading.maze.tiles);
    const litBefore = (tiles) => tiles.filter(({ mark }) => mark === 'route').map(({ value }) => value);
    const onRoute = Array.from(FIGURE_1.route, (cell) => FIGURE_1.cells[cell]);
    expect(frames.map((tiles) => tiles.filter(({ digits }) => digits === ':)').length)).toEqual(
      frames.map(() => 1),
    );
    expect([frames[0][0].digits, litBefore(frames[0])]).toEqual([':)', []]);
    expect(litBefore(frames.at(-1))).toContain(onRoute.at(-2));
    expect(new Set(frames.flatMap(litBefore))).toEqual(new Set(onRoute.slice(0, -1)));
    expect(new Set(device.costs.tones.slice(tonesBefore).map(({ hz }) => hz)).size).toBeGreaterThan(5);
    expect(device.now - began).toBeLessThanOrEqual(WIN_MS);
    expect([showsMascot(player), player.text]).toEqual([true, expect.stringContaining('> Play again')]);
  });

  test('is saved before the run, which adds nothing to its time', () => {
    const timeIn = (player) => /\d:\d\d\.\d/.exec(player.text)[0];
    const time = timeIn(win(switchOn().choose('Levels', 'starter')).wait(WIN_MS));
    expect(timeIn(win(switchOn().choose('Levels', 'starter')).powerCycle().choose('Best times'))).toBe(time);
  });

  test.each(['fire', 'down', 'right', 'back', 'menu'])(
    'takes %s during the run as it does on the result',
    (button) => {
      const pictureAfter = (ms) =>
        Buffer.from(
          win(switchOn().choose('Levels', 'starter')).wait(ms).tap(button).wait(WIN_MS).device.panel.pixels()
            .buffer,
        );
      expect(pictureAfter(500).equals(pictureAfter(WIN_MS))).toBe(true);
    },
  );

  test('has the mascot on a first result too, which has no stars and no time', () => {
    expect(showsMascot(switchOn({}, { seesPlay: true }).tap('fire').finish())).toBe(true);
  });

  test('is silent with the sound off', () => {
    const player = win(switchOn().choose('Settings', 'Sound', 'Back', 'Levels', 'starter'));
    expect(player.wait(2 * WIN_MS).device.costs.tones).toEqual([]);
  });
});
