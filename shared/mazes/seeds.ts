/** The one loop over seeds. It is handed its generator, so that the page need load no other. */
import type { Maze } from '../engine/maze.ts';
import { Level, Seeds } from '../engine/recipe.ts';
import { resultOf } from '../engine/slip.ts';
import { type AnyRecipe, type MadeMaze, labelled } from './recipes.ts';
import type { Refusal } from './refusal.ts';
import type { TwistName, TwistedMaze } from './twists/twist.ts';

export interface Makers {
  /** Nothing if the recipe's seed has no maze. */
  generate: (recipe: AnyRecipe) => Maze | undefined;
  /** Only a plan with a twist needs it. */
  withTwist?: (maze: Maze, name: TwistName) => TwistedMaze | undefined;
}

export interface Plan {
  recipeAt: (seed: number) => AnyRecipe;
  /** The first to try. */
  seed: number;
  /** A code has one seed, and no other may stand in for it. */
  isCode?: boolean;
  /** Mazes with no room for it are passed over. */
  twist?: TwistName;
  /** Pass over poor mazes. */
  onlyGood?: boolean;
  onPoor?: () => void;
  /**
   * Chooses among seeds: the first maze that scores 0 is taken, or else the one that scores least. A score of 1 or
   * more breaks a rule, so the search goes on longer.
   */
  penalty?: (made: MadeMaze) => number;
}

/** Tight limits defeat some seeds only, so a plan is refused after this many. */
const SEEDS_TO_TRY = 100;
/** Generator 3 has searched already. */
const SEEDS_TO_TRY_3 = 5;
/** Some tricky sums can never be on a route together. */
const POOR_IN_A_ROW = 30;
const MazesToScore = { Usual: 20, Most: 100 };

/** A short master maze, or tricky sums that lack a sum. Their codes are frozen, so they can only be passed over. */
function isPoor({ maze: { cells, route }, recipe }: MadeMaze): boolean {
  if (recipe?.level === Level.Master) return route.length - 1 < cells.length / 4;
  const isOnRoute = (factor: string): boolean =>
    route.some((cell, step) => resultOf(cells[cell], factor) === cells[route[step + 1]]);
  return !(recipe?.weak ?? []).every(isOnRoute);
}

/** A maze for each seed in turn that has one. It ends, with the reason, only if the first seeds have none. */
export function* mazesOf(plan: Plan, makers: Makers): Generator<MadeMaze, Refusal> {
  const { recipeAt, seed, isCode, twist, onlyGood, onPoor } = plan;
  let refusal: Refusal = { why: isCode ? 'mistypedCode' : 'noRoom' };
  for (let tried = 0, poor = 0, hasMadeOne = false; ; tried++) {
    const recipe = recipeAt((seed + tried) % Seeds.Count);
    const plain = makers.generate(recipe);
    const maze = plain && twist ? makers.withTwist!(plain, twist) : plain;
    if (maze) {
      hasMadeOne = true;
      const made = labelled(maze, recipe);
      poor = onlyGood && !isCode && isPoor(made) ? poor + 1 : 0;
      if (poor && poor <= POOR_IN_A_ROW) onPoor?.();
      else yield made;
    } else if (plain && twist) refusal = { why: 'noRoomForTwist', twist };
    const limit = 'topic' in recipe && refusal.why === 'noRoom' ? SEEDS_TO_TRY_3 : SEEDS_TO_TRY;
    if (isCode || (!hasMadeOne && tried >= limit)) return refusal;
  }
}

export function bestMaze(plan: Plan, makers: Makers): MadeMaze | Refusal {
  const mazes = mazesOf(plan, makers);
  let best: MadeMaze | undefined;
  for (
    let tried = 0, least = Infinity;
    least && tried < MazesToScore[least < 1 ? 'Usual' : 'Most'];
    tried++
  ) {
    const { done, value } = mazes.next();
    if (done) return best ?? value;
    const score = plan.penalty?.(value) ?? 0;
    if (!best || score < least) [best, least] = [value, score];
  }
  return best!;
}
