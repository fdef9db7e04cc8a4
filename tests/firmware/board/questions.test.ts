import { expect, test } from 'vitest';
import { isTwoWay } from '../../../shared/engine/rules.ts';
import { Player } from '../../support/player.ts';

const atQuestions = async (options = {}) => (await Player.switchOn({}, options)).choose('New game');
const times = (count, name) => Array(count).fill(name);

test('the title is still, and has New game first', async () => {
  const player = await Player.switchOn();
  const { revision } = player.device.panel;
  expect(player.text).toMatch(/> New game\s+Levels\s+Enter code\s+Best times\s+Settings\s+How to play/);
  expect(player.wait(59_000).device.panel.revision).toBe(revision);
});

test('four presses of fire start a two-way 12x16 maze, and each question starts on N', async () => {
  const player = await Player.switchOn();
  for (const question of ['Your own factors?', 'Times and divide too?', 'One way?']) {
    expect(player.tap('fire').text).toContain(question);
    expect(player.text).toContain('Y [N]');
  }
  expect(player.tap('fire').grid).toMatchObject({ width: 12, height: 16 });
  expect([player.cursor, player.status[1], player.clock]).toEqual([0, 'two-way', '0:00']);
});

test.each([
  ['NNN', /^\+\d \+\d -\d -\d$/, true],
  ['NNY', /^\+\d \+\d -\d -\d$/, false],
  ['NYN', /^\+\d \+\d -\d -\d x[2-9] x[2-9] \/[2-9] \/[2-9]$/, true],
  ['NYY', /^\+\d \+\d -\d -\d x[2-9] x[2-9] \/[2-9] \/[2-9]$/, false],
])('the answers %s give such factors, and a maze that can be finished', async (answers, rules, twoWay) => {
  const player = (await atQuestions()).answer(answers);
  expect(player.status[0]).toMatch(rules);
  expect([isTwoWay(player.status[0]), player.status[1]]).toEqual([twoWay, twoWay ? 'two-way' : 'one-way']);
  expect(player.finish().text).toContain('New best!');
});

test('the stick moves the highlight between Y and N', async () => {
  const player = await atQuestions();
  expect(['left', 'right', 'up', 'down'].map((name) => /\[(\w)\]/.exec(player.tap(name).text)[1])).toEqual([
    'Y',
    'N',
    'Y',
    'N',
  ]);
});

test('own factors are asked in order, with no "One way?", and minus and divide start as mirrors', async () => {
  const player = (await atQuestions()).answer('YY');
  const asked = [3, 3, 0, 0, 5, 1, 0, 0].map((ups) => {
    const [, question, wheel] = /(\w+ \w+) factor\?\s+\[(.*)\]/.exec(player.tap(...times(ups, 'up')).text);
    player.tap('fire');
    return `${question} ${wheel}`;
  });
  expect(asked).toEqual([
    'First plus +4',
    'Second plus +5',
    'First minus -4',
    'Second minus -5',
    'First times x7',
    'Second times x4',
    'First divide /7',
    'Second divide /4',
  ]);
  expect(player.status.slice(0, 2)).toEqual(['+4 +5 -4 -5 x4 x7 /4 /7', 'two-way']);
});

test('a digit may be used twice, and factors that lack a mirror are labelled one-way', async () => {
  const player = (await atQuestions())
    .answer('YN')
    .tap('fire', 'down', 'fire', 'fire', 'down', 'down', 'fire');
  expect(player.status.slice(0, 2)).toEqual(['+1 +1 -1 -9', 'one-way']);
});

test('"start over" goes back to the first question', async () => {
  const player = (await atQuestions()).answer('YN').tap('fire', 'fire', 'down');
  expect(player.text).toContain('[start over]');
  expect(player.tap('fire').text).toContain('Your own factors?');
  expect(player.answer('YN').text).toContain('First plus');
});

test('the seed decides the maze', async () => {
  const [first, same, other] = await Promise.all(
    [5, 5, 6].map(async (seed) => (await atQuestions({ seed })).answer('NNN').text),
  );
  expect(same).toBe(first);
  expect(other).not.toBe(first);
});

test('how to play is on the device', async () => {
  const player = (await Player.switchOn()).choose('How to play');
  expect(player.text).toContain('5 + 2 = 7');
  expect(player.choose('Back').text).toContain('> New game');
});
