import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  CODE_ALPHABET,
  codeLength,
  decodeRecipe,
  encodeRecipe,
  isNewerCode,
} from '../../shared/engine/code.ts';
import { generateMaze } from '../../shared/mazes/generate.ts';
import { Level, Seeds, classicRecipe, levelRecipe, trickyRecipe } from '../../shared/engine/recipe.ts';
import { rulesFromDigits } from '../../shared/engine/rules.ts';
import { fingerprint } from '../support/fingerprint.ts';
import { frozenCodes } from '../support/frozen-codes.ts';

const seed = fc.nat(923_520);
const side = fc.integer({ min: 2, max: 16 });
const factor = fc
  .tuple(fc.constantFrom('+', '-', 'x', '/'), fc.integer({ min: 1, max: 12 }))
  .map((parts) => parts.join(''));

function freeRecipes(highest, seeds) {
  const [amount, optional] = [fc.integer({ min: 1, max: highest }), fc.nat(highest)];
  const rules = fc
    .tuple(optional, amount, optional, amount, optional, optional, optional, optional)
    .map(rulesFromDigits);
  return fc
    .tuple(rules, fc.nat(seeds - 1), side, side, fc.integer({ min: 1, max: 99 }))
    .map(([text, chosen, width, height, largest]) => ({
      ...classicRecipe(text, chosen),
      width,
      height,
      largest,
    }));
}

const FAMILIES = [
  ['a level', 6, fc.tuple(fc.nat(4), seed).map((parts) => levelRecipe(...parts))],
  [
    'master or a topic',
    7,
    fc
      .tuple(fc.integer({ min: Level.Master, max: Level.Doubles }), seed, fc.nat(2))
      .map((parts) => levelRecipe(...parts)),
  ],
  [
    'tricky sums',
    8,
    fc.tuple(fc.array(factor, { minLength: 1, maxLength: 2 }), seed).map((parts) => trickyRecipe(...parts)),
  ],
  ['own factors', 13, freeRecipes(9, Seeds.Count)],
  ['own factors up to 12', 13, freeRecipes(12, Seeds.WithLargeFactors)],
];
const recipe = fc.oneof(...FAMILIES.map((family) => family[2]));

// Codes are on paper and in saved games. If this fails, the change needs a new generator version.
test.each([1, 2])('every code of version %i still gives its maze', (version) => {
  const codes = frozenCodes(version).map((line) => line.split(' ')[0]);
  expect(codes.length).toBeGreaterThan(200);
  expect(codes.map((code) => `${code} ${fingerprint(generateMaze(decodeRecipe(code)))}`)).toEqual(
    frozenCodes(version),
  );
});

test.each(FAMILIES)('the code of %s holds its whole recipe in %i characters', (_, length, recipes) => {
  fc.assert(
    fc.property(recipes, (original) => {
      const code = encodeRecipe(original);
      expect(code).toMatch(/^[^01OIL]+$/);
      expect(code).toHaveLength(length);
      expect(decodeRecipe(code)).toEqual(original);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('with factors over 9, a seed too large for the code still gives the maze of that code', () => {
  const original = classicRecipe('+12 -11', Seeds.Count - 1);
  expect(generateMaze(decodeRecipe(encodeRecipe(original)))).toEqual(generateMaze(original));
});

test('whatever passes the check is refused, or is a recipe with that code', () => {
  const letters = fc.string({
    unit: fc.constantFrom(...CODE_ALPHABET.split('')),
    minLength: 11,
    maxLength: 11,
  });
  fc.assert(
    fc.property(fc.constantFrom(...'RSTUVWXY'.split('')), letters, (first, rest) => {
      const start = (first + rest).slice(0, codeLength(CODE_ALPHABET.indexOf(first)) - 1);
      for (const found of CODE_ALPHABET.split('').flatMap((check) => decodeRecipe(start + check) ?? [])) {
        expect(found.rules).toMatch(/^(\+\d+ ){1,2}(-\d+ ?){1,2}([x/]\d+ ?){0,4}$/);
        expect(encodeRecipe(found).slice(0, -1)).toBe(start);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('any one wrong, missing or extra character, and any swap, is caught', () => {
  fc.assert(
    fc.property(recipe, (original) => {
      const code = encodeRecipe(original);
      const mistakes = code.split('').flatMap((character, at) => {
        const [before, after] = [code.slice(0, at), code.slice(at + 1)];
        return [
          ...`${CODE_ALPHABET}0O1IL`.split('').map((other) => before + other + after),
          before + after,
          before + character + character + after,
          before + after.slice(0, 1) + character + after.slice(1),
        ];
      });
      expect(mistakes.filter((typed) => typed !== code && decodeRecipe(typed))).toEqual([]);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('first characters that no version uses are kept for later generators', () => {
  expect(CODE_ALPHABET.split('').filter(isNewerCode).join('')).toBe('QZ23456789');
  expect(CODE_ALPHABET.split('').filter((check) => decodeRecipe(`QFAAAJPUG297${check}`))).toEqual([]);
});
