/** From a name or a code to the plan for a maze, or the reason why there is none. It loads no generator. */
import { Seeds, trickyRecipe } from '../engine/recipe.ts';
import type { Size } from '../mazes/size.ts';
import type { Fact } from '../mazes/facts.ts';
import { type AnyRecipe, recipeOf, recipeOfCode } from '../mazes/recipes.ts';
import { type Refusal, isRefusal } from '../mazes/refusal.ts';
import type { Plan } from '../mazes/seeds.ts';
import { NUMBERED_TOPICS, subjectNamed } from './level-names.ts';

/** A level or topic as typed, up to five facts, one or two weak sums such as "+7", a code as typed, or any recipes. */
type What =
  { name: string } | { facts: Fact[] } | { tricky: string[] } | { code: string } | Pick<Plan, 'recipeAt'>;

/** The maze is that of the first seed from `seed` on that has one. Without a seed, any good maze will do. */
export type Order = What & Partial<Pick<Plan, 'seed' | 'twist' | 'onlyGood' | 'penalty'>> & { size?: Size };

function recipesOf(order: Order): Pick<Plan, 'recipeAt' | 'isCode'> | Refusal {
  if ('recipeAt' in order) return { recipeAt: order.recipeAt };
  if ('tricky' in order) return { recipeAt: (seed) => trickyRecipe(order.tricky, seed) };
  if ('code' in order) {
    const recipe = recipeOfCode(order.code, NUMBERED_TOPICS);
    return isRefusal(recipe) ? recipe : { recipeAt: () => recipe, isCode: true };
  }
  const named = subjectNamed('name' in order ? order.name : `facts ${order.facts.join(' ')}`);
  if (isRefusal(named)) return named;
  // Only a size is ever refused, so one seed answers for all.
  const sample = recipeOf(named.level, 0, order.size);
  return isRefusal(sample)
    ? sample
    : { recipeAt: (seed) => recipeOf(named.level, seed, order.size) as AnyRecipe };
}

export function planOf(order: Order): Plan | Refusal {
  const { seed = Math.floor(Math.random() * Seeds.Count), onlyGood = order.seed === undefined } = order;
  const recipes = recipesOf(order);
  return isRefusal(recipes)
    ? recipes
    : { ...recipes, seed, onlyGood, twist: order.twist, penalty: order.penalty };
}
