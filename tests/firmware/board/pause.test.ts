import { expect, test } from 'vitest';
import { decodeRecipe } from '../../../shared/engine/code.ts';
import { generateMaze } from '../../../shared/mazes/generate.ts';
import { DIRECTIONS, FIGURE_1, Player, mazeFrom } from '../../support/player.ts';

const underWay = async () => (await Player.switchOn({ maze: FIGURE_1 })).tap('right', 'right').wait(5000);

test('fire hides the maze behind a menu with its code', async () => {
  const player = (await Player.switchOn()).choose('Levels', 'easy');
  const { cells } = player.grid;
  expect(player.tap('fire').reading.maze).toBeUndefined();
  expect(player.text).toMatch(/> Resume\s+Hint.*\s+Back to the wrong turn.*\s+Restart\s+Solution\s+New game/);
  expect(generateMaze(decodeRecipe(/Maze code (\w{6})\n/.exec(player.text)[1])).cells).toEqual(cells);
});

test('an hour in the menu, in a question or asleep adds nothing to the clock', async () => {
  const player = (await underWay()).tap('fire').wait(3_600_000).tap('fire');
  player.choose('Restart').wait(3_600_000).tap('fire').answer('N');
  expect([player.choose('Resume').clock, player.cursor]).toEqual(['0:05', 2]);
});

test('a hint marks the next step, and costs the record', async () => {
  const player = (await underWay()).tap('fire').choose('Hint');
  expect(player.cellsMarked('route')).toEqual([FIGURE_1.route[3]]);
  expect(player.finish().text).toMatch(/Well done![^]*No record: hint used/);
});

test('off the route, a hint marks the way back, until the player leaves it', async () => {
  const maze = mazeFrom('rules: +1 -1\n10 11 12 13 14\n[09] 50 60 70 80');
  const player = (await Player.switchOn({ maze })).tap('right', 'right', 'right', 'fire').choose('Hint');
  expect(player.cellsMarked('route')).toEqual([0, 1, 2]);
  expect(player.tap('left').cellsMarked('route')).toEqual([0, 1]);
  expect(player.tap('right').cellsMarked('route')).toEqual([]);
});

test('going back to the wrong turn costs the same on the route, so it gives nothing away', async () => {
  const player = (await underWay()).tap('fire').choose('Back to the wrong turn');
  expect([player.cursor, player.clock]).toEqual([2, '0:20']);
});

test('Restart, Solution and New game act after a Y', async () => {
  const confirmed = async (item) => (await underWay()).tap('fire').choose(item).answer('Y');
  expect((await confirmed('Restart')).cursor).toBe(0);
  expect((await confirmed('Solution')).cellsMarked('route')).toHaveLength(30);
  expect((await confirmed('New game')).text).toContain('How to play');
});

test.each([
  ['the maze', (player) => player],
  ['"Need help?"', (player) => player.wait(30_000)],
  ['"Restart?"', (player) => player.wait(30_000).answer('Y')],
  ['the solution', (player) => player.wait(30_000).answer('YNY')],
  ...[0, 3, 4, 5].map((downs) => [
    `item ${downs} of the pause menu`,
    (player) => player.tap('fire', ...Array(downs).fill('down')),
  ]),
  ...['Restart', 'New game'].map((item) => [
    `the question ${item}`,
    (player) => player.tap('fire').choose(item),
  ]),
])('no single press in %s loses the game', async (_, reach) => {
  for (const press of [DIRECTIONS[2], 'fire']) {
    const player = reach(await underWay()).tap(press);
    expect(player.wait(200_000).powerCycle().cellsMarked('trail')).toContain(0);
  }
});
