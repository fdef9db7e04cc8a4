import { describe, expect, test } from 'vitest';
import { chanceFrom } from '../../shared/engine/chance.ts';
import { factorTo, isFinished, newGame, step } from '../../shared/engine/game.ts';
import { generateMaze } from '../../shared/mazes/generate.ts';
import { openLog } from '../../shared/backups/log-in-memory.ts';
import { neighbour } from '../../shared/engine/maze.ts';
import { Origin, kindOf, recipeFor } from '../../shared/engine/origin.ts';
import { nearestFactor } from '../../shared/engine/slip.ts';
import { learnFrom, sumsOf, trickyFactors } from '../../shared/saves/sums.ts';
import { EMPTY_LOG } from '../support/logs.ts';
import { pushesOf } from '../support/pupil.ts';

const CHILDREN = Array.from({ length: 20 }, (_, seed) => seed + 1);
const own = (rules) => kindOf(Origin.OwnFactors, rules);
const topic = (origin) => kindOf(origin, '9x12');

function gameOf(kind, draw) {
  return newGame({ maze: generateMaze(recipeFor(kind, draw(900_000))), kind, code: '', seed: 0 }, false);
}

const push = (game, cell) => step(game, cell, factorTo(game.maze, game.cursor, cell));

function play(saves, kind, weak, draw, isCareless?) {
  const game = gameOf(kind, draw);
  for (const cell of pushesOf(game.maze, weak, draw, isCareless)) push(game, cell);
  learnFrom(saves, game);
}

/** How many games it takes until `isDone`, or Infinity past five. */
function gamesUntil(isDone, playOne) {
  for (let games = 1; games <= 5; games++) {
    playOne();
    if (isDone()) return games;
  }
  return Infinity;
}

describe.each([
  ['x7', topic(31)],
  ['/4', topic(28)],
  ['-8', own('+3 +8 -3 -8')],
  ['+9', topic(22)],
])('a weakness in %s', (weak, kind) => {
  test('is found within five games, and let go within five of its own mazes once it is mended', () => {
    const missed = CHILDREN.filter((seed) => {
      const [saves, draw] = [openLog(EMPTY_LOG), chanceFrom(seed)];
      const practised = () => trickyFactors(saves).slice(0, 2);
      const isTricky = () => practised().includes(weak);
      const toFind = gamesUntil(isTricky, () => play(saves, kind, weak, draw));
      const mended = () => play(saves, kindOf(Origin.Tricky, practised().join(' ')), '', draw, false);
      return toFind > 5 || gamesUntil(() => !trickyFactors(saves).includes(weak), mended) > 5;
    });
    expect(missed).toEqual([]);
  });
});

test('careless slips alone seldom make a sum tricky', () => {
  const flagged = CHILDREN.filter((seed) => {
    const [saves, draw] = [openLog(EMPTY_LOG), chanceFrom(seed)];
    for (let game = 0; game < 5; game++) play(saves, own('+3 +8 -3 -8'), '', draw);
    return trickyFactors(saves).length;
  });
  expect(flagged.length).toBeLessThanOrEqual(1);
});

test.each([
  ['starter', kindOf(0)],
  ['classic', kindOf(2)],
  ['table-7', topic(31)],
])('wiggling the stick in %s teaches it nothing', (_, kind) => {
  const saves = openLog(EMPTY_LOG);
  for (const seed of CHILDREN)
    for (const pushes of [30, 200, 5000]) {
      const draw = chanceFrom(seed);
      const game = gameOf(kind, draw);
      for (let left = pushes; left-- && !isFinished(game);)
        push(game, neighbour(game.maze, game.cursor, draw(4)));
      learnFrom(saves, game);
    }
  expect(sumsOf(saves, 0)).toEqual([]);
});

test('a cell counts once, and so does a run of slips', () => {
  const [saves, game] = [openLog(EMPTY_LOG), gameOf(kindOf(2), chanceFrom(2))];
  const route = Array.from(game.maze.route);
  for (const cell of [route[1], 0, ...route.slice(1, -1)]) push(game, cell);
  for (const factor of ['', '', factorTo(game.maze, game.cursor, route.at(-1))])
    step(game, route.at(-1), factor);
  learnFrom(saves, game);
  const total = (name) => sumsOf(saves, 0).reduce((sum, counts) => sum + counts[name], 0);
  expect([total('right'), total('wrong'), game.slips]).toEqual([route.length - 1, 1, 2]);
});

test.each([
  ['+4 +9 -4 -9', 35, 38, '+4'],
  ['+4 +9 -4 -9', 35, 27, '-9'],
  ['+7 -7 x7 /7', 8, 54, 'x7'],
  ['+7 -7 x7 /7', 50, 7, '/7'],
])('under %s, a slip from %i to %i is charged to %s', (rules, from, to, factor) => {
  expect(nearestFactor(rules.split(' '), from, to)).toBe(factor);
});
