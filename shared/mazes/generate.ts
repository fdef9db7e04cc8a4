import { continueMaze, startMaze } from '../engine/generator.ts';
import type { Maze } from '../engine/maze.ts';
import type { Recipe } from '../engine/recipe.ts';

/** Runs the generator to its end. Returns nothing if the factors do not fit the recipe's numbers. */
export function generateMaze(recipe: Recipe): Maze | undefined {
  startMaze(recipe);
  for (;;) {
    const result = continueMaze(Infinity);
    if (typeof result === 'object') return result;
    if (result < 0) return undefined;
  }
}
