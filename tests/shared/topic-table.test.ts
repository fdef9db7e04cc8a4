import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { amountOf } from '../../shared/engine/rules.ts';
import { NUMBERED_TOPICS, tablesOf, topicOfTables } from '../../shared/topics/level-names.ts';
import { makeMaze, mazeOfCode } from '../../shared/topics/make-maze.ts';
import { TOPICS_BY_YEAR } from '../../shared/topics/school-years.ts';
import { STAGES } from '../../shared/topics/stages.ts';
import { TOPIC_ROWS } from '../../shared/topics/table.ts';
import { LANGUAGES } from '../../words/languages.ts';
import { levelTitle } from '../../words/level-title.ts';
import { expectOneRoute } from '../support/one-route.ts';

/** The topics with the code numbers 0 to 8 are frozen in generator-3.test.ts. */
const FROZEN = {
  'add-facts': '6f639392a0c2c69f',
  'within-100': '171fe4a7fb93e562',
  'times-all': '055c5c64ea3f50a3',
  'times-all-2-3-4-5-10': '5bd545ace2347a8a',
};
/** The stages of the first release that had a path, and what each earned there. */
const RELEASED_PRIZES = `add-1:party take-1:balloon within-10:snail within-20:glasses count-2:bow-tie count-10:cap
  count-5:ice-cream tens:chick times-2:ears times-10:boots times-5:flower crossing-ten:scarf
  times-2-5-10:pirate times-3:ladybird hundreds:moustache times-4:kite count-50:chef times-8:skates
  times-3-4-8:cat times-6:mask times-9:wizard count-25:wand times-7:frog times-11:viking
  times-12:shades times-6-7-9:medal times-7-8-12:robot master:crown`;

const mazesOf = (name, count, size) =>
  Array.from({ length: count }, (_, seed) => makeMaze({ name, seed, size }));
const amountsOf = ({ rules }, sign) =>
  rules
    .split(' ')
    .filter((sum) => sum[0] === sign)
    .map(amountOf);

test.each(Object.keys(FROZEN))(
  '%s gives the mazes that it was frozen with, each with one route and a code',
  (name) => {
    const made = [...mazesOf(name, 20), ...mazesOf(name, 10, { width: 4, height: 5 })];
    for (const { maze, code } of made.slice(14)) {
      expectOneRoute(maze);
      expect(mazeOfCode(code).maze).toEqual(maze);
    }
    const text = made
      .map(({ code, maze }) => [code, maze.rules, maze.cells, maze.route].join(' '))
      .join('\n');
    expect(createHash('sha256').update(text).digest('hex').slice(0, 16)).toBe(FROZEN[name]);
  },
);

test('every row has a name and a number of its own, is frozen, and has a title in each language', () => {
  const names = TOPIC_ROWS.map(({ name }) => name);
  expect(new Set(names).size).toBe(names.length);
  expect(NUMBERED_TOPICS.map(({ code }) => code).sort((a, b) => a - b)).toEqual([...NUMBERED_TOPICS.keys()]);
  expect(NUMBERED_TOPICS.filter(({ code, name }) => code > 8 && !FROZEN[name])).toEqual([]);
  for (const language of LANGUAGES) {
    const titles = names.map((name) => levelTitle(name, language));
    expect([new Set(titles).size, titles.filter((title) => names.includes(title))]).toEqual([
      names.length,
      [],
    ]);
  }
});

test('every released stage keeps its prize, and no two stages share one', () => {
  const prizes = STAGES.map(({ topic, prize }) => `${topic}:${prize}`);
  expect(prizes).toEqual(expect.arrayContaining(RELEASED_PRIZES.split(/\s+/)));
  expect(new Set(STAGES.map(({ prize }) => prize)).size).toBe(STAGES.length);
});

test('the list by years has one entry for each table', () => {
  expect(TOPICS_BY_YEAR.flat().filter((name) => /^(times|table)-\d+$/.test(name))).toHaveLength(11);
});

test('add-facts stays within 20, and within-100 has no step under 13 or of whole tens', () => {
  for (const [name, largest, isAllowed] of [
    ['add-facts', 20, (amount) => amount >= 6 && amount <= 9],
    ['within-100', 100, (amount) => amount >= 13 && amount % 10 > 0],
  ])
    for (const { maze } of mazesOf(name, 30)) {
      expect(Math.max(...maze.cells)).toBeLessThanOrEqual(largest);
      expect([...amountsOf(maze, '+'), ...amountsOf(maze, '-')].map(isAllowed)).toEqual([
        true,
        true,
        true,
        true,
      ]);
    }
});

test.each([
  [[7], 'times-7'],
  [[10, 2, 5], 'times-2-5-10'],
  [[3, 4, 6, 8], 'times-all-3-4-6-8'],
  [[2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], 'times-all'],
])('the tables %j are %s, whose mazes have up to three of them, and meet them all', (tables, name) => {
  const sorted = tables.toSorted((a, b) => a - b);
  expect([topicOfTables(tables), tablesOf(name)]).toEqual([name, sorted]);
  const drawn = mazesOf(name, 25, { width: 4, height: 5 }).map(({ maze }) => amountsOf(maze, 'x'));
  expect(new Set(drawn.map(({ length }) => length))).toEqual(new Set([Math.min(3, tables.length)]));
  expect(new Set(drawn.flat())).toEqual(new Set(tables));
});
