/** The old path, until its callers have moved to shared/topics/make-maze.ts. */
import type { Recipe } from '../engine/recipe.ts';
import { generateMaze } from './generate.ts';
import { type MadeMaze, labelled } from './recipes.ts';

export { makeMaze, mazeOfCode } from '../topics/make-maze.ts';
export type { Order } from '../topics/orders.ts';
export type { MadeMaze };

export function mazeOfRecipe(recipe: Recipe): MadeMaze | undefined {
  const maze = generateMaze(recipe);
  return maze && labelled(maze, recipe);
}
