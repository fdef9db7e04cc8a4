import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dailyCode, dayOf, streakOn } from '../../web/daily.ts';

test('a date gives the code that it always has', () => {
  const lines = readFileSync('tests/fixtures/daily-codes.txt', 'utf8').trim().split('\n');
  const dates = lines.map((line) => line.split(' ')[0]);
  for (const time of ['00:00', '23:59'])
    expect(dates.map((date) => `${date} ${dailyCode(dayOf(new Date(`${date}T${time}`)))}`)).toEqual(lines);
});

test('no maze comes twice in ten years', () => {
  expect(new Set(Array.from({ length: 3653 }, (_, day) => dailyCode(20_000 + day))).size).toBe(3653);
});

test.each([
  [[], 0],
  [[8, 9, 10], 3],
  [[8, 9], 2],
  [[7, 8], 0],
  [[10, 6, 7, 9, 11], 2],
])('on day 10, with %j finished, the streak is %i', (finished, length) => {
  expect(streakOn(10, finished)).toBe(length);
});
