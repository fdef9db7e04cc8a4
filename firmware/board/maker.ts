/** Makes one maze at a time, in slices between presses, so that the next is ready when it is wanted. */
import { collectGarbage, randomSeed } from '#profile/drivers/system.ts';
import { Timer, after, cancel } from '#profile/drivers/timers.ts';
import { chanceFrom } from '../../shared/engine/chance.ts';
import { encodeRecipe } from '../../shared/engine/code.ts';
import type { Puzzle } from '../../shared/engine/game.ts';
import { continueMaze, makeRoomFor, startMaze } from '../../shared/engine/generator.ts';
import { forgetGenerator } from '../../shared/engine/generator-tree.ts';
import type { Maze } from '../../shared/engine/maze.ts';
import { type Kind, kindFrom, originIn, recipeFor } from '../../shared/engine/origin.ts';
import { type Recipe, Seeds } from '../../shared/engine/recipe.ts';
import { view } from './runtime/navigator.ts';

/** In steps of about 3 ms. */
const Slice = { DuringPlay: 6, InMenu: 30, WhileAwaited: 100 };

export interface Order {
  /** From 0 to 1, or -1 if there is no such maze. */
  progress: number;
  puzzle?: Puzzle;
  onProgress?: () => void;
}

const drawSeed = chanceFrom(randomSeed());
/**
 * Which seed goes to which maze is fixed, since recordings depend on it: the next seed is spent whenever
 * the player heads for another kind than the one that holds a seed.
 */
let nextSeed = drawSeed(Seeds.Count);
let heldSeed: number;
let holder: Kind = '';
/** The kind and the seed of what is ready or under way. */
let ordered = '';
let order: Order;

/** Starts on a maze in place of any other. Even the recipe waits for a slice of its own. */
function placeOrder(origin: number, makeRecipe: () => Recipe): Order {
  const placed: Order = { progress: 0 };
  let recipe: Recipe | undefined;
  let made: Maze | number | undefined;
  const slice = (): void => {
    if (!recipe) {
      recipe = makeRecipe();
      makeRoomFor(recipe);
      collectGarbage();
    } else if (made === undefined) {
      startMaze(recipe);
      made = 0;
    } else if (typeof made === 'number') {
      made = continueMaze(
        placed.onProgress ? Slice.WhileAwaited : view.showsMaze ? Slice.DuringPlay : Slice.InMenu,
      );
      if (typeof made === 'number') placed.progress = made;
    } else
      placed.puzzle = {
        maze: made,
        kind: kindFrom(origin, recipe),
        code: encodeRecipe(recipe),
        seed: recipe.seed,
      };
    if (!placed.puzzle && placed.progress >= 0) after(Timer.Work, 0, slice);
    if (placed.onProgress) placed.onProgress();
  };
  after(Timer.Work, 0, slice);
  return (order = placed);
}

export function holdsSeed(kind: Kind): boolean {
  return holder === kind;
}

/** Starts on the maze that this kind would get, and spends no seed on it. */
export function guessAt(kind: Kind): void {
  const seed = holdsSeed(kind) ? heldSeed : nextSeed;
  if (ordered !== kind + seed) placeOrder(originIn(kind), () => recipeFor(kind, seed));
  ordered = kind + seed;
}

/** Gives some work the memory of the generator and of the next maze. That keeps its seed, and is begun again. */
export function lendMemory(work: () => void): void {
  cancel(Timer.Work);
  order = undefined!;
  ordered = '';
  forgetGenerator();
  collectGarbage();
  work();
  // This also puts the free memory back in order, and compiling needs it in one piece.
  collectGarbage();
  if (holder) guessAt(holder);
}

export function headFor(kind: Kind): void {
  guessAt(kind);
  if (holdsSeed(kind)) return;
  holder = kind;
  heldSeed = nextSeed;
  nextSeed = drawSeed(Seeds.Count);
}

export function orderKind(kind: Kind): Order {
  headFor(kind);
  holder = ordered = '';
  return order;
}

export function orderRecipe(origin: number, recipe: Recipe): Order {
  holder = ordered = '';
  return placeOrder(origin, () => recipe);
}
