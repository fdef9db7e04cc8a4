/** Makes the maze of a recipe, in slices. docs/develop/generator.md has the method. */
import { defineVersion1 } from './generator-1.ts';
import { defineVersion2 } from './generator-2.ts';
import { type Version, keepOnly, startTree, useVersion } from './generator-tree.ts';
import { type Recipe, needsVersion2 } from './recipe.ts';

export { continueMaze } from './generator-tree.ts';

function versionFor(recipe?: Recipe): () => Version {
  return recipe && needsVersion2(recipe) ? defineVersion2 : defineVersion1;
}

/** Lets go of the other version, so that the board can collect it before it compiles this one. */
export function makeRoomFor(recipe: Recipe): void {
  keepOnly(versionFor(recipe));
}

/** Pays for compiling ahead of a maze: this one, or one of the first five levels. */
export function warmUpGenerator(recipe?: Recipe): void {
  useVersion(versionFor(recipe));
}

/** Begins a maze, and forgets any that was not finished. */
export function startMaze(recipe: Recipe): void {
  warmUpGenerator(recipe);
  startTree(recipe);
}
