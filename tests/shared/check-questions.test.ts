import { expect, test } from 'vitest';
import { checkQuestions } from '../../shared/tutor/check-questions.ts';

let state = 1;
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
const checks = Array.from({ length: 60 }, () => checkQuestions(random));
const inTables = (questions, ...tables) => questions.filter(([table]) => tables.includes(table)).length;

test('a check has 25 questions from 2 to 12, and no pair twice, either way round', () => {
  for (const questions of checks) {
    expect(new Set(questions.map(([a, b]) => `${a * b} ${a + b}`)).size).toBe(25);
    expect(questions.flat().filter((number) => !(number >= 2 && number <= 12))).toEqual([]);
  }
  expect(new Set(checks.map(String)).size).toBe(checks.length);
});

test('the hard tables weigh most, and 3 to 7 questions start with 2, 5 or 10', () => {
  const counts = (...tables) => [...new Set(checks.map((questions) => inTables(questions, ...tables)))];
  const range = (...tables) => [Math.min(...counts(...tables)), Math.max(...counts(...tables))];
  for (const table of [6, 7, 8, 9, 12]) expect(range(table)).toEqual([2, 4]);
  for (const table of [3, 4, 5, 11]) expect(range(table)).toEqual([1, 3]);
  expect(range(2, 5, 10)[0]).toBe(3);
  expect(range(2, 5, 10)[1]).toBeLessThanOrEqual(7);
});
