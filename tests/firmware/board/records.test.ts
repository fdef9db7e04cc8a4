import { expect, test } from 'vitest';
import { decodeRecipe, encodeRecipe } from '../../../shared/engine/code.ts';
import { generateMaze } from '../../../shared/mazes/generate.ts';
import { classicRecipe, levelRecipe } from '../../../shared/engine/recipe.ts';
import { Player } from '../../support/player.ts';

const atStarter = async () => (await Player.switchOn()).choose('Levels', 'starter');
const secondsIn = (text) => [...text.matchAll(/\d\. +0:(\d\d)/g)].map((match) => Number(match[1]));

/** Finishes in a little over this many seconds. */
const finishIn = (player, seconds) => player.wait(seconds * 1000 - (player.route.length - 2) * 80).finish();

test('the best five are kept in order, and only a new best is celebrated', async () => {
  const player = await atStarter();
  const celebrated = [9, 12, 7, 20, 8, 25, 10].map((seconds, game) => {
    if (game) player.choose('Another maze');
    return finishIn(player, seconds).text.includes('New best!');
  });
  expect(celebrated).toEqual([true, false, true, false, false, false, false]);
  expect(player.text).toMatch(/0:10\.0\s+Previous +0:25\.0\s+Best +0:07\.0\s+Slips +0/);
  player.powerCycle().choose('Best times');
  expect(secondsIn(player.text)).toEqual([7, 8, 9, 10, 12]);
  expect(player.text).toMatch(/starter[^]*Previous +0:10\.0/);
});

test('a record allows one slip for every five moves of the route', async () => {
  for (const [extra, verdict] of [
    [0, 'New best!'],
    [1, 'No record: too many slips'],
  ]) {
    const player = await atStarter();
    const slips = Math.floor((player.route.length - 1) / 5) + extra;
    player.slip(slips).finish();
    expect(player.text).toContain(verdict);
    expect(player.text).toMatch(new RegExp(`Slips +${slips}`));
  }
});

test('the 1984 maze counts the first time only', async () => {
  const player = (await Player.switchOn()).choose('Levels', '1984');
  expect(player.finish().text).toContain('New best!');
  expect(player.powerCycle().choose('Levels', '1984').finish().text).toContain('No record: maze seen before');
});

test('the latest eight sets of answers are kept', async () => {
  const player = await Player.switchOn();
  for (const ups of [0, 1, 2, 3, 4, 5, 6, 7, 0, 8]) {
    player
      .choose('New game')
      .answer('YN')
      .tap(...Array(ups).fill('up'), 'fire', 'fire', 'fire', 'fire');
    player.finish().choose('Main menu');
  }
  player.choose('Best times');
  expect(player.text).toContain('1 of 8');
  const titles = Array.from({ length: 8 }, () => /\+\d \+\d/.exec(player.choose('Next').text)[0]);
  expect(titles.toSorted()).toEqual(['+1 +2', '+2 +3', '+2 +4', '+2 +5', '+2 +6', '+2 +7', '+2 +8', '+2 +9']);
});

test('times are cleared only after a Y', async () => {
  const player = (await atStarter()).finish().choose('Main menu', 'Best times');
  expect(player.choose('Clear all').answer('N').text).toContain('starter');
  expect(player.choose('Clear all').answer('Y').text).toContain('No times yet.');
  expect(player.powerCycle().choose('Best times').text).toContain('No times yet.');
});

test.each(
  [levelRecipe(1, 481_516), { ...classicRecipe('+4 +5 -2 -5 x3 /3', 99), width: 8, height: 5 }].map(
    encodeRecipe,
  ),
)(
  'the code %s, entered with the stick or built in, gives its maze, and a record the first time',
  async (code) => {
    const { cells } = generateMaze(decodeRecipe(code));
    for (const player of [(await Player.switchOn()).enterCode(code), await Player.switchOn({ code })]) {
      expect(player.grid.cells).toEqual(cells);
      expect(player.finish().text).toMatch(new RegExp(`New best![^]*Maze code ${code}`));
      expect(player.choose('Main menu').enterCode(code).finish().text).toContain(
        'No record: maze seen before',
      );
    }
  },
);

test('a built-in code stays listed under Levels', async () => {
  const player = await Player.switchOn({ code: encodeRecipe(levelRecipe(0, 5)) });
  const { cells } = player.grid;
  expect(player.finish().choose('Main menu', 'Levels', 'My maze').grid.cells).toEqual(cells);
});

test('a mistyped code is caught, and stays to be corrected', async () => {
  const code = encodeRecipe(levelRecipe(0, 1));
  const player = (await Player.switchOn()).enterCode(`${code.slice(0, 4)}B${code[5]}`);
  expect(player.text).toContain('Mistyped');
  expect(player.tap('left', 'down', 'fire', 'fire').grid.width).toBe(6);
});

test('a code for a maze that cannot be made says so', async () => {
  const player = (await Player.switchOn()).enterCode(
    encodeRecipe({ ...classicRecipe('+9 -9', 1), largest: 3 }),
  );
  expect(player.text).toContain('That code makes no maze.');
  expect(player.choose('Back').text).toContain('> New game');
});
