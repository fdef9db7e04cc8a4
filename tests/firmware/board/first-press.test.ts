import { describe, expect, test } from 'vitest';
import { playersIn } from '../../../shared/saves/backups/log-players.ts';
import { stringOf } from '../../../shared/text/latin1.ts';
import { Player } from '../../support/player.ts';

const switchOn = (board) => Player.switchOn({ board }, { seesPlay: true });
const seen = (player) => player.device.describe();
const labels = (player) => seen(player).entries.map(({ label }) => label);

function followHints(player) {
  for (let maze = seen(player); maze.kind === 'maze'; maze = seen(player)) {
    expect(maze.marked).toHaveLength(1);
    player.walk([maze.cursor, maze.marked[0]]);
  }
  return player;
}

async function afterLessons(board) {
  const player = await switchOn(board);
  for (let lesson = 0; lesson < 3; lesson++) followHints(player.tap('fire'));
  return player;
}

describe.each(['pico', 'microbit'])('on a %s', (board) => {
  test('each press of fire starts a maze: three tiny ones that show every step, and then the path', async () => {
    const player = await switchOn(board);
    expect([labels(player), seen(player).selected]).toEqual([['Play', 'Menu'], 0]);
    for (const cells of [9, 12, 16]) {
      expect(seen(player.tap('fire'))).toMatchObject({ factors: ['+1', '-1'], cells: { length: cells } });
      expect(followHints(player).text).toContain('Well done!');
      expect(player.text).not.toContain('No record');
    }
    expect(seen(player.tap('fire'))).toMatchObject({ label: 'starter, two-way', marked: [] });
    expect(seen(player.finish().tap('fire')).label).toContain('count in 2s');
    expect(playersIn(stringOf(player.device.storage.log()))[0]).toMatchObject({
      games: 4,
      stars: { starter: 3 },
    });
  });

  test('Menu is the released menu, and a game from there ends as it did', async () => {
    const player = (await switchOn(board)).choose('Menu');
    expect(labels(player).join()).toBe('New game,Levels,Enter code,Best times,Settings,How to play');
    player.choose('Levels', 'starter').tap('fire').powerCycle();
    expect(labels(player.finish())).toEqual(['Another maze', 'Main menu']);
  });
});

test('a lesson shows the way back from a wrong turn', async () => {
  const player = (await switchOn('pico')).tap('fire', 'right');
  expect(seen(player)).toMatchObject({ cursor: 1, marked: [0] });
});

test('Play leads on from a game that was switched off, and a lesson still shows its steps', async () => {
  const player = (await switchOn('pico')).tap('fire', 'down', 'fire').powerCycle();
  expect(labels(followHints(player))).toEqual(['Play', 'Main menu']);
});

test('a game from the menu after one from Play is not led on from', async () => {
  const player = (await afterLessons('pico')).choose('Main menu', 'Levels', 'starter');
  expect(labels(player.finish())[0]).toBe('Another maze');
});

test('Play is for the chosen player, and gives way to their unfinished game', async () => {
  const player = (await afterLessons('pico')).tap('fire', 'fire', 'right');
  player.tap('left').choose('New player').spell('B');
  expect(seen(player.powerCycle())).toMatchObject({ name: 'home', left: 'B' });
  expect(seen(player.tap('fire')).width).toBe(3);
  const { entries, selected } = seen(player.tap('fire', 'right', 'left').choose('Player 1'));
  expect(entries[selected].label).toBe('Carry on');
});
