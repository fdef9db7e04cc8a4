import { expect, test } from 'vitest';
import { chanceFrom } from '../../../shared/engine/chance.ts';
import { decodeRecipe } from '../../../shared/engine/code.ts';
import { generateMaze } from '../../../shared/mazes/generate.ts';
import { stringOf } from '../../../shared/text/latin1.ts';
import { levelName } from '../../../shared/topics/level-names.ts';
import { playersIn } from '../../../shared/saves/backups/log-players.ts';
import { Player, directionBetween, mazeFrom } from '../../support/player.ts';
import { pushesOf } from '../../support/pupil.ts';

const more = async (...labels) => (await Player.switchOn()).tap('right').choose(...labels);
const progressOf = (player) => playersIn(stringOf(player.device.storage.log()))[0];
const starsOn = (player) => /^ +(\*+)$/m.exec(player.text)?.[1].length;

function playWeakIn(player, weak, draw) {
  const maze = { ...player.grid, route: player.route };
  for (const cell of pushesOf(maze, weak, draw))
    player.tap(directionBetween(maze, player.cursor, cell)).wait(200);
  return player;
}

test.each([
  [['Topics', 'Times tables', 'table of 12', 'small'], 'table-12', 6],
  [['Topics', 'Count in steps', 'count in 3s', 'medium'], 'count-3', 9],
  [['Topics', 'crossing ten', 'large'], 'crossing-ten', 12],
  [['master'], 'master', 12],
])(
  '%j plays, resumes, keeps a record and shows a code that makes the same maze',
  async (labels, name, width) => {
    const player = await more(...labels);
    const { cells } = player.grid;
    expect(player.tap('fire').powerCycle().grid).toMatchObject({ cells, width });
    const recipe = decodeRecipe(/Maze code (\w+)/.exec(player.finish().text)[1]);
    expect([levelName(recipe.level), generateMaze(recipe).cells]).toEqual([name, cells]);
    expect(progressOf(player)).toMatchObject({
      stars: { [name]: 3 },
      records: [{ factors: [recipe.rules] }],
    });
    expect(player.choose('Another maze').grid.width).toBe(width);
    expect(player.tap('fire', 'right').choose('Best times').text).toContain(recipe.rules);
  },
);

test('own factors can have a small board, with a record of their own', async () => {
  const player = (await more('Own factors, small')).answer('N').tap('fire', 'fire', 'fire', 'fire');
  expect(player.grid).toMatchObject({ width: 6, height: 8, rules: '+1 +2 -1 -2' });
  expect(player.finish().text).toContain('+1 +2 -1 -2, 6x8');
  expect(player.choose('Another maze').tap('fire').powerCycle().finish().text).toContain('+1 +2 -1 -2, 6x8');
});

test('"My tricky sums" is empty at first, then practises a weakness, and lets it go', async () => {
  const [player, draw] = [await more('My tricky sums'), chanceFrom(2)];
  expect(player.text).toContain('No tricky sums');
  player.choose('Back', 'Topics', 'Times tables', 'table of 7', 'medium');
  for (let game = 0; game < 3; game++) playWeakIn(player, 'x7', draw).choose('Another maze');
  expect(player.tap('fire', 'right', 'right').choose('Progress').text).toMatch(
    /sums +x7[^]*step +table of 7/,
  );
  expect(player.choose('Back', 'My tricky sums').answer('Y').status[1]).toContain('tricky');
  for (let game = 0; game < 5 && player.reading.maze; game++) player.finish().choose('Another maze');
  expect(player.text).toContain('No tricky sums');
});

test('a refusal explains itself until the next move, and the finish lists it, after a restart of the device too', async () => {
  const player = await Player.switchOn({ maze: mazeFrom('rules: +4 -4 x7 /7\n35 39 43\n38 6 [47]') });
  expect(player.tap('down').wait(5000).status[1]).toBe('35 + 4 = 39, not 38');
  expect(player.tap('right').status[1]).toBe('My maze, two-way');
  expect(player.tap('down').status[1]).toBe('39 / 7 is not 6');
  expect(player.tap('fire').powerCycle().finish().text).toMatch(
    /again:\s+39 \/ 7 is not 6\s+35 \+ 4 = 39, not 38/,
  );
});

test.each([
  ['no slip', 3, (player) => player],
  [
    'no slip, but slowly',
    2,
    (player) =>
      player
        .tap('fire')
        .choose('Settings', 'Help', 'Help', 'Back', 'Resume')
        .wait(59_000)
        .tap('up')
        .wait(59_000)
        .tap('up')
        .wait(59_000),
  ],
  ['a slip, however fast', 2, (player) => player.slip()],
  ['many slips', 1, (player) => player.slip(9)],
  ['a hint', 1, (player) => player.tap('fire').choose('Hint')],
])('a finish with %s earns %i stars', async (_, stars, play) => {
  const player = play((await Player.switchOn()).choose('Levels', 'starter')).finish();
  expect([starsOn(player), progressOf(player).stars]).toEqual([stars, { starter: stars }]);
});

test('the next step follows the furthest with two stars, and a worse game takes no star away', async () => {
  const player = (await more('Next step')).finish();
  expect(progressOf(player).next).toBe('count-2');
  player.choose('Another maze').slip(9).finish().choose('Main menu').tap('right').choose('Next step');
  expect([player.status[1], progressOf(player).stars]).toEqual(['count in 2s, two-way', { starter: 3 }]);
});

test('a hidden clock shows no time, in play or at the finish, and the time is still kept', async () => {
  const player = (await Player.switchOn()).choose('Settings').tap('right').choose('Clock', 'Back', 'Back');
  expect(player.powerCycle().choose('Levels', 'starter').wait(5000).text).not.toMatch(/\d:\d\d/);
  expect(player.finish().text).not.toMatch(/\d:\d\d|best/i);
  expect(player.choose('Main menu', 'Best times').text).toMatch(/1\. +0:0[5-9]/);
});

test.each([
  ['starter', '7', true],
  ['easy', '7', true],
  ['1984', '07', false],
])('%s writes seven as %s, and its rules are big: %s', async (level, seven, isBig) => {
  const { reading } = (await Player.switchOn({}, { seed: 3 })).choose('Levels', level);
  const lengths = reading.maze.tiles.filter(({ value }) => value < 10).map(({ digits }) => digits.length);
  expect([new Set(lengths), reading.lines[0].runs[0].big]).toEqual([new Set([seven.length]), isBig]);
});

test('the code of a maze that was just played sets no record', async () => {
  const player = (await Player.switchOn()).choose('Levels', 'starter').finish();
  const code = /Maze code (\w+)/.exec(player.text)[1];
  expect(player.choose('Main menu').enterCode(code).finish().text).toContain('No record: maze seen before');
});
