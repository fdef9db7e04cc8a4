import { describe, expect, test } from 'vitest';
import { THEMES } from '../../../firmware/board/paint/theme.ts';
import { chanceFrom } from '../../../shared/engine/chance.ts';
import { DIRECTIONS, FIGURE_1, Player } from '../../support/player.ts';
import { pressAtRandom } from '../../support/random-presses.ts';

function luminance(colour) {
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  return (
    0.2126 * linear((colour >> 11) / 31) +
    0.7152 * linear(((colour >> 5) & 63) / 63) +
    0.0722 * linear((colour & 31) / 31)
  );
}

test('all text has a contrast of 4.5 to 1 or more, in both themes', () => {
  for (let pair = 0; pair < THEMES.length; pair += 2) {
    const [dark, light] = [luminance(THEMES[pair]), luminance(THEMES[pair + 1])].toSorted((a, b) => a - b);
    expect((light + 0.05) / (dark + 0.05), `pair ${pair / 2}`).toBeGreaterThanOrEqual(4.5);
  }
});

// The reader tells marks apart by which edges differ from the tile's face, never by their colour.
describe.each([[[]], [['Settings', 'Colours', 'Back']]])('after choosing %j', (menus) => {
  test.each(['starter', 'easy', 'classic', '1984'])(
    'every mark in %s has a shape of its own',
    async (level) => {
      const player = (await Player.switchOn()).choose(...menus, 'Levels', level);
      player.walk(player.route.slice(0, 2));
      while (!player.refusedDirection)
        player.walk(player.route.slice(player.route.indexOf(player.cursor)).slice(0, 2));
      player.tap('fire').choose('Hint').tap(player.refusedDirection);
      expect(new Set(player.reading.maze.tiles.map((tile) => tile.mark))).toEqual(
        new Set(['plain', 'trail', 'cursor', 'goal', 'refused', 'route']),
      );
    },
  );
});

test('after any moves, hints and questions, the maze equals a fresh full redraw', async () => {
  const draw = chanceFrom(1);
  const player = (await Player.switchOn()).choose('Settings', 'Cursor', 'Back', 'Levels', 'hard');
  const mazeRows = () => Buffer.from(player.device.panel.pixels().buffer, 0, 240 * 18 * 16 * 2);
  for (let round = 0; round < 30; round++) {
    if (round % 5 === 4) player.tap('fire').choose('Hint');
    if (round % 10 === 7) player.wait(30_000 << (round / 10)).tap('right');
    for (
      let press = 0, from = player.cursor;
      press < 8 || player.cursor === from || player.cellsMarked('route').length || player.text.includes('?');
      press++
    ) {
      if (player.text.includes('?')) player.answer(player.text.includes('wrong turn') ? 'Y' : 'N');
      else player.tap(DIRECTIONS[draw(4)]);
    }
    const before = player.wait(300) && mazeRows();
    player.tap('fire', 'fire');
    expect(mazeRows().equals(before), `round ${round}`).toBe(true);
  }
});

test('a menu looks the same however it was reached', async () => {
  const player = await Player.switchOn();
  const title = Buffer.from(player.device.panel.pixels().buffer);
  const trips = [
    ['Levels', 'Back'],
    ['How to play', 'Back'],
    ['Best times', 'Back'],
    ['Settings', 'Colours', 'Colours', 'Panel', 'Back', 'Back'],
  ];
  for (const trip of trips)
    expect(Buffer.from(player.choose(...trip).device.panel.pixels().buffer).equals(title)).toBe(true);
});

test('the finish is a still picture', async () => {
  const player = (await Player.switchOn({ maze: FIGURE_1 })).finish();
  const { revision } = player.device.panel;
  expect(player.wait(30_000).device.panel.revision).toBe(revision);
});

test.each([1, 2, 3])('1,500 random presses raise no error and print nothing, seed %i', async (seed) => {
  const { device } = pressAtRandom(await Player.switchOn({}, { seed }), seed, 1500);
  expect([device.errors, device.console]).toEqual([[], []]);
  expect(device.costs.flashWrites).toBeGreaterThan(100);
});
