import { expect, test } from 'vitest';
import { Spoiled } from '../../../shared/engine/game.ts';
import { nextOnPath, placeOnPath } from '../../../shared/tutor/path.ts';
import { STAGES } from '../../../shared/topics/stages.ts';
import { makeMaze } from '../../../shared/mazes/make-maze.ts';
import { SLIP_RATES, journey } from '../../support/tutor-measures.ts';

const RESULTS = {
  W: { spoiled: Spoiled.No, slips: 0 },
  S: { spoiled: Spoiled.BySlips, slips: 6 },
  H: { spoiled: Spoiled.ByHint, slips: 0 },
  L: { isFinished: false, spoiled: Spoiled.No, slips: 0 },
};

/** W is a win, S has many slips, H a hint, and L was left. A small letter is for the easier maze on offer. */
function played(letters, child = {}, entries = []) {
  for (const letter of letters) {
    const next = nextOnPath(child, entries);
    const { stage, topic } = letter in RESULTS ? next : next.easier;
    entries.push({
      type: 'game',
      at: entries.length,
      isFinished: true,
      stage,
      topic,
      ...RESULTS[letter.toUpperCase()],
    });
  }
  return entries;
}

const after = (letters, child = {}) => nextOnPath(child, played(letters, child));

test('every stage has a maze on each of its boards, and no board is much larger than those before', () => {
  let most = 9;
  for (const { topic, sizes } of STAGES)
    for (const size of sizes) {
      expect(makeMaze({ name: topic, size, seed: 1 })).toMatchObject({ level: topic, maze: size });
      expect(size.width * size.height).toBeLessThanOrEqual(topic === 'master' ? 192 : most * 1.4);
      most = Math.max(most, size.width * size.height);
    }
});

test('the first three mazes are lessons, in which the hand does less and less', () => {
  const mazes = ['', 'W', 'WW', 'WWW'].map((letters) => after(letters));
  expect(mazes.map(({ topic, isLesson, shownSteps }) => [topic, isLesson, shownSteps])).toEqual([
    ['add-1', true, Infinity],
    ['add-1', true, 2],
    ['add-1', true, 1],
    ['take-1', false, 0],
  ]);
});

test('a stage takes three accurate wins, which need not be in a row', () => {
  expect(after('WSHLW').topic).toBe('add-1');
  expect(after('WSHLWW').topic).toBe('take-1');
});

test('age places a child, also when it is given after a first maze', () => {
  const topics = [0, 5, 6, 7, 8, 9, 10].map((age) => nextOnPath({ age }, played('W')).topic);
  expect(topics).toEqual(['add-1', 'add-1', 'within-10', 'tens', 'times-3', 'times-6', 'times-6-7-9']);
});

test('two hard games bring an offer of the stage before, and then the path goes on', () => {
  expect(after('WWWSLL').easier).toBeUndefined();
  expect(after('WWWSS')).toMatchObject({ topic: 'take-1', easier: { topic: 'add-1' } });
  expect(after('WWWSSw')).toMatchObject({ topic: 'take-1', easier: undefined });
});

test('a child who was placed too high is offered the year before, and stays there', () => {
  expect(after('SS', { age: 9 }).easier.topic).toBe('times-3');
  expect(after('SSwWW', { age: 9 }).topic).toBe('hundreds');
  expect(after('SSsS', { age: 9 }).easier.topic).toBe('tens');
});

test('two released stars count as a stage, and one does not', () => {
  const withStars = (stars) => [{ type: 'log', progress: { stars } }];
  expect(nextOnPath({}, withStars({ starter: 3, 'table-5': 2, 'table-8': 1 })).topic).toBe('crossing-ten');
  expect(placeOnPath({}, withStars({ starter: 3, 'table-5': 2 })).wins.filter(Boolean)).toEqual([3, 3]);
});

test('nothing is taken away by bad games, or by another age', () => {
  const entries = played('WWWWWW');
  const { wins } = placeOnPath({}, entries);
  expect(placeOnPath({ age: 9 }, played('SSsSS', {}, entries)).wins).toEqual(wins);
});

test('a quick, a usual and a struggling child all reach the end, each at their own pace', () => {
  const [quick, usual, struggling] = Object.values(SLIP_RATES).map((rate) =>
    journey(rate, 1, 1).reduce((sum, mazes) => sum + mazes),
  );
  expect(quick).toBeGreaterThanOrEqual(3 * STAGES.length);
  expect(usual).toBeGreaterThan(quick);
  expect(struggling).toBeGreaterThan(usual);
  expect(struggling).toBeLessThan(3 * quick);
});
