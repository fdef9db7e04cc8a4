import { describe, expect, test } from 'vitest';
import { originName } from '../../shared/saves/backups/log-records.ts';
import { byte, overwritten, packNumbers } from '../../shared/engine/bytes.ts';
import { chanceFrom } from '../../shared/engine/chance.ts';
import { factorTo, isFinished, newGame, step } from '../../shared/engine/game.ts';
import { generateMaze } from '../../shared/mazes/generate.ts';
import { openLog } from '../../shared/saves/backups/log-in-memory.ts';
import { neighbour } from '../../shared/engine/maze.ts';
import { Origin, kindOf, recipeFor } from '../../shared/engine/origin.ts';
import { nearestFactor } from '../../shared/engine/slip.ts';
import { Slot, keyOf } from '../../shared/saves/keys.ts';
import { store } from '../../shared/saves/log.ts';
import { Profile } from '../../shared/saves/players.ts';
import { nextStep } from '../../shared/saves/progress.ts';
import { learnFrom, strugglesOf, sumsOf, trickyFactors } from '../../shared/saves/sums.ts';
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

test('a child who tries every wrong neighbour first has their steps counted, and the game noted', () => {
  const [saves, game] = [openLog(EMPTY_LOG), gameOf(topic(31), chanceFrom(2))];
  for (const next of game.maze.route.slice(1)) {
    const around = [0, 1, 2, 3].map((way) => neighbour(game.maze, game.cursor, way));
    const wrong = around.filter((cell) => cell >= 0 && !factorTo(game.maze, game.cursor, cell));
    for (const cell of [...wrong, next]) push(game, cell);
  }
  learnFrom(saves, game);
  const right = sumsOf(saves, 0).reduce((sum, counts) => sum + counts.right, 0);
  expect(game.slips).toBeGreaterThan(right);
  expect([right, strugglesOf(saves)]).toEqual([game.maze.route.length - 1, 1]);
});

test('a few slips are no struggle, in a whole game or in one that has hardly begun', () => {
  const [saves, begun] = [openLog(EMPTY_LOG), gameOf(kindOf(2), chanceFrom(2))];
  play(saves, topic(31), 'x7', chanceFrom(1));
  learnFrom(saves, { ...begun, slips: 2 });
  expect(strugglesOf(saves)).toBe(0);
});

test('the trickiest sum comes first', () => {
  const saves = openLog(EMPTY_LOG);
  const troubles = [15, 24, 13, 20].flatMap((trouble) => [0, trouble]);
  store(saves, keyOf(saves, Slot.FirstSums), packNumbers(troubles));
  expect(trickyFactors(saves)).toEqual(['+2', '+4', '+1']);
});

test.each([
  [1, undefined, 'starter'],
  [2, undefined, 'count-2'],
  [3, '+1', 'count-2'],
  [3, '-8', 'count-8'],
  [0, '/7', 'table-7'],
])('with %i stars at starter and %s tricky, the next step is %s', (stars, weakest, next) => {
  expect(originName(nextStep(overwritten('', Profile.StarsStart, byte(stars)), weakest))).toBe(next);
});
