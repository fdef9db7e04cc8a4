import fc from 'fast-check';
import { expect, test } from 'vitest';
import { digitsFromRules, factorBetween, isTwoWay, rulesFromDigits } from '../../shared/engine/rules.ts';

const NUMBERS = Array.from({ length: 100 }, (_, value) => value);
const reachedFrom = (rules, from) => NUMBERS.filter((to) => factorBetween(rules, from, to));
const digits = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 8, maxLength: 8 });

test("the article's worked example", () => {
  expect(reachedFrom('+4 +5 -2 -5', 45)).toEqual([40, 43, 49, 50]);
  expect(reachedFrom('+4 +5 -2 -5', 50)).toEqual([45, 48, 54, 55]);
  expect(factorBetween('+4 +5 -2 -5', 45, 49)).toBe('+4');
});

test('division must be exact', () => {
  expect(reachedFrom('/3', 12)).toEqual([4]);
  expect(reachedFrom('/3', 13)).toEqual([]);
});

test('a move is legal just when some factor gives it, zero included', () => {
  const apply = { '+': (a, b) => a + b, '-': (a, b) => a - b, x: (a, b) => a * b, '/': (a, b) => a / b };
  const result = (from, factor) => apply[factor[0]](from, Number(factor.slice(1)));
  fc.assert(
    fc.property(digits, fc.nat(99), (chosen, from) => {
      const rules = rulesFromDigits(chosen);
      const results = rules.split(' ').map((factor) => result(from, factor));
      expect(reachedFrom(rules, from)).toEqual(NUMBERS.filter((to) => results.includes(to)));
      for (const to of reachedFrom(rules, from))
        expect(result(from, factorBetween(rules, from, to))).toBe(to);
    }),
    { seed: 1, numRuns: 300, examples: [[[1, 2, 1, 2, 3, 3, 3, 3], 0]] },
  );
});

test.each([
  ['+1 +2 -1 -2', true],
  ['+1 +1 -1 -1 x3 x4 /3 /4', true],
  ['+1 -1 x1 x2 /2 /2', true],
  ['+4 +5 -2 -5', false],
  ['+1 -1 x3 /2', false],
  ['+1 -1 -2', false],
  ['+12 -12 x10 /10', true],
  ['+1 -12', false],
  ['+1 -1 x12', false],
])('%s is two-way: %s', (rules, expected) => expect(isTwoWay(rules)).toBe(expected));

test('digits are sorted within each operation, and 0 is no factor', () => {
  expect(rulesFromDigits([5, 4, 2, 5])).toBe('+4 +5 -2 -5');
  expect(rulesFromDigits(digitsFromRules('+3 -1 -2 /7'))).toBe('+3 -1 -2 /7');
});
