import { expect, test } from 'vitest';
import { chanceFrom } from '../../shared/engine/chance.ts';
import { decodeRecipe, encodeRecipe } from '../../shared/engine/code.ts';
import { generateMaze } from '../../shared/mazes/generate.ts';
import { classicRecipe, levelRecipe, trickyRecipe } from '../../shared/engine/recipe.ts';
import { rulesFromDigits } from '../../shared/engine/rules.ts';
import { hashOfMazes, recipesOfVersion1, recipesOfVersion2 } from '../support/many-codes.ts';

// Taken from release 1.0.0. Some limits of the generator decide one maze in thousands: hence so many.
test('50,000 codes of version 1 give the mazes that they were released with', () => {
  const recipes = recipesOfVersion1({ chanceFrom, levelRecipe, classicRecipe, rulesFromDigits });
  expect(hashOfMazes(recipes, { encodeRecipe, decodeRecipe, generateMaze })).toBe(
    '89e36f25ea5970656927caab92f2e59ba73ff5e94febfae9a128b9345f24f1fc',
  );
});

test('12,000 codes of version 2 give the mazes that they were frozen with', () => {
  const recipes = recipesOfVersion2({
    chanceFrom,
    levelRecipe,
    trickyRecipe,
    classicRecipe,
    rulesFromDigits,
  });
  expect(hashOfMazes(recipes, { encodeRecipe, decodeRecipe, generateMaze })).toBe(
    '1adb4e807f7e93ea4195895f3b5bb278aae47ca62e68271cf39189cfa3ade0e6',
  );
});
