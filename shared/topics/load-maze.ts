/** `makeMaze` for the page, which fetches only the code that an order needs. */
import type { Recipe } from '../engine/recipe.ts';
import type { Recipe3 } from '../mazes/generator-3/topics.ts';
import type { AnyRecipe, MadeMaze } from '../mazes/recipes.ts';
import { type Refusal, isRefusal } from '../mazes/refusal.ts';
import { type Makers, bestMaze } from '../mazes/seeds.ts';
import { type Order, planOf } from './orders.ts';

/** All the recipes of a plan are for the same generator as its first. */
async function generatorFor(first: AnyRecipe): Promise<Makers['generate']> {
  if ('topic' in first) {
    const { generateMaze3 } = await import('../mazes/generator-3/generate.ts');
    return (recipe) => generateMaze3(recipe as Recipe3);
  }
  const { generateMaze } = await import('../mazes/generate.ts');
  return (recipe) => generateMaze(recipe as Recipe);
}

/** A link's maze is made while the storage opens, and is asked for again once that is open. */
let lastOfACode: { key: string; made: MadeMaze | Refusal } | undefined;

export async function loadMaze(order: Order): Promise<MadeMaze | Refusal> {
  const key = 'code' in order ? `${order.code} ${order.twist}` : undefined;
  if (key && key === lastOfACode?.key) return lastOfACode.made;
  const plan = planOf(order);
  if (isRefusal(plan)) return plan;
  const [generate, twists] = await Promise.all([
    generatorFor(plan.recipeAt(plan.seed)),
    plan.twist && import('../mazes/twists/lay.ts'),
  ]);
  const made = bestMaze(plan, { generate, withTwist: twists?.withTwist });
  if (key) lastOfACode = { key, made };
  return made;
}
