import { expect, test } from 'vitest';
import { generateMaze } from '../../../shared/mazes/generate.ts';
import { classicRecipe } from '../../../shared/engine/recipe.ts';
import { FIGURE_1, Player } from '../../support/player.ts';

const inFigure1 = (options = {}) => Player.switchOn({ maze: FIGURE_1 }, options);

test('a maze that is built in needs no press, and shows every number, its cursor and its goal', async () => {
  const player = await inFigure1();
  expect(player.grid).toEqual({ ...FIGURE_1, route: undefined });
  expect([player.cursor, player.cellsMarked('goal'), player.clock]).toEqual([0, [188], '0:00']);
  expect(player.wait(2000).clock).toBe('0:02');
});

test('a legal move shows its sum and leaves a trail', async () => {
  const player = (await inFigure1()).tap('right', 'right');
  expect([player.cursor, player.cellsMarked('trail')]).toEqual([2, [0, 1]]);
  expect([player.status[0], player.status[2]]).toEqual(['+1 +2 -1 -2', '84+1=85 0:00']);
});

test.each([
  ['down', 'No way from 86 to 78', 16],
  ['up', 'No: that is the edge', 0],
  ['left', 'No: that is the edge', 0],
])('a refused move %s says so, and its mark clears within 300 ms', async (direction, message, marked) => {
  const player = await inFigure1();
  player.device.press(direction);
  expect([player.status[2], player.cellsMarked('refused')]).toEqual([`${message} 0:00`, [marked]]);
  expect([player.wait(300).cellsMarked('refused'), player.cursor]).toEqual([[], 0]);
});

test('only the frame of the cursor blinks, once a second', async () => {
  const player = await inFigure1();
  const looks = Array.from({ length: 40 }, () => player.wait(100).reading.maze.tiles[0]);
  expect(looks.filter((look, at) => at && look.frameLit !== looks[at - 1].frameLit)).toHaveLength(8);
  expect(new Set(looks.map(({ value, ink, paper, mark }) => [value, ink, paper, mark].join())).size).toBe(1);
});

test('a move sends only its two tiles and its sum, and writes nothing to flash', async () => {
  const player = await inFigure1();
  const before = player.device.costs;
  const after = player.tap('right').device.costs;
  expect(after.spiBytes - before.spiBytes).toBe((2 * 15 * 22 + 176 * 16) * 2 + 3 * 11);
  expect(after.flashWrites).toBe(before.flashWrites);
});

test('the finish shows this time and the previous one, and they never change', async () => {
  const player = (await inFigure1()).wait(10_000).finish();
  expect(player.text).toMatch(/0:12\.4[^]*Previous +-/);
  const second = player.choose('Play again').finish().text;
  expect(second).toMatch(/0:02\.4[^]*Previous +0:12\.4/);
  expect(player.wait(3_600_000).tap('fire').text).toBe(second);
});

test.each([
  [2, 2],
  [2, 16],
  [16, 2],
  [6, 8],
  [7, 8],
  [6, 9],
  [9, 12],
  [12, 16],
  [13, 13],
  [16, 16],
])('a %ix%i maze is read back as it was given, and can be finished', async (width, height) => {
  const maze = generateMaze({ ...classicRecipe('+1 +2 -1 -3 x2 x3 /2 /3', 1), width, height });
  const player = await Player.switchOn({ maze });
  expect(player.grid).toEqual({ ...maze, route: undefined });
  expect(player.finish().text).toContain('New best!');
});

test('moves, refusals and the finish each have a cue, unless muted', async () => {
  const pitches = (player) =>
    new Set(
      player
        .tap('down')
        .finish()
        .wait(1000)
        .device.costs.tones.map((tone) => tone.hz),
    );
  expect([...pitches(await inFigure1())]).toEqual(expect.arrayContaining([330, 1760, 2093]));
  const muted = (await inFigure1()).tap('fire').choose('Settings', 'Sound', 'Back', 'Resume');
  expect(pitches(muted).size).toBe(0);
});
