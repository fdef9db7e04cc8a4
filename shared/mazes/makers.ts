/** All three generators and the twists at once, for whatever can afford to load them. */
import { generateMaze } from './generate.ts';
import { generateMaze3 } from './generator-3/generate.ts';
import type { Makers } from './seeds.ts';
import { withTwist } from './twists/lay.ts';

export const MAKERS: Makers = {
  generate: (recipe) => ('topic' in recipe ? generateMaze3(recipe) : generateMaze(recipe)),
  withTwist,
};
