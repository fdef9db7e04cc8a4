/** Turns a level, changed or not, into one maze after another, or into advice in the command line's terms. */
import { Level, Seeds, needsVersion2, trickyRecipe } from '../engine/recipe.ts';
import { Amount, OPERATIONS, type Rules, amountOf } from '../engine/rules.ts';
import { type Size, sizeText } from './size.ts';
import { UsageError } from '../text/errors.ts';
import { MAKERS } from './makers.ts';
import { type AnyRecipe, type MadeMaze, type Subject, levelName, recipeOf } from './recipes.ts';
import { refusalText } from './refusal-text.ts';
import { type Refusal, isRefusal } from './refusal.ts';
import { type Plan, mazesOf } from './seeds.ts';

export interface Wish extends Pick<Plan, 'twist' | 'onlyGood' | 'onPoor'> {
  level: Subject;
  rules?: Rules;
  size?: Size;
  largest?: number;
  /** For Level.Tricky: one or two weak rules, weakest first. */
  tricky?: string[];
}

const FACTORS_AN_OPERATION = 2;

function checkRules(rules: Rules): void {
  const large = rules.split(' ').find((factor) => amountOf(factor) > Amount.Largest);
  if (large) {
    throw new UsageError(
      `In a generated maze, each factor has a number from 1 to ${Amount.Largest}, so ${large} cannot be used. Larger steps are in the topics count-25, count-50, count-100, add-tens and hundreds.`,
    );
  }
  const counts = Array.from(OPERATIONS, (sign) => rules.split(sign).length - 1);
  if (!counts[0] || !counts[1]) {
    throw new UsageError(
      `A maze needs a plus and a minus factor, or its numbers run out of range. Add one: --rules "${rules} ${counts[0] ? '-1' : counts[1] ? '+1' : '+1 -1'}".`,
    );
  }
  const crowded = counts.findIndex((count) => count > FACTORS_AN_OPERATION);
  if (crowded >= 0) {
    throw new UsageError(
      `A generated maze has at most two factors for each operation, and "${rules}" has ${counts[crowded]} for ${OPERATIONS[crowded]}. Leave some out.`,
    );
  }
}

function recipeFor(wish: Wish, seed: number): AnyRecipe {
  const { level, size, rules, largest, tricky } = wish;
  const name = levelName(level);
  // With other factors or numbers, master or a topic would be neither.
  if ((rules || largest) && (typeof level === 'object' || level > Level.None)) {
    throw new UsageError(
      `A maze of ${name} has factors and numbers of its own. Leave out ${rules ? '--rules' : '--max'}, or choose a level from starter to expert.`,
    );
  }
  const recipe = tricky ? trickyRecipe(tricky, seed) : recipeOf(level, seed, size);
  if (isRefusal(recipe))
    throw new UsageError(
      `A maze of ${name} cannot be ${sizeText(size!)}. For --size, ${refusalText(recipe)}`,
    );
  if ('topic' in recipe || (!rules && (largest ?? recipe.largest) === recipe.largest)) return recipe;
  return { ...recipe, level: Level.None, rules: rules ?? recipe.rules, largest: largest ?? recipe.largest };
}

function advice(refusal: Refusal, wish: Wish, recipe: AnyRecipe): UsageError {
  if (refusal.why === 'noRoomForTwist') {
    return new UsageError(
      `Cannot add that twist to a ${sizeText(recipe)} maze of ${wish.rules ?? levelName(wish.level)}: ${refusalText(refusal)} Choose a larger --size, or another twist or topic.`,
    );
  }
  if ('topic' in recipe) {
    return new UsageError(
      `A ${sizeText(recipe)} maze has no room for ${recipe.topic.facts.join(' ') || recipe.topic.name}. Choose a larger --size.`,
    );
  }
  const factors = wish.rules ?? `of the ${levelName(wish.level)} level`;
  return new UsageError(
    `Cannot make a ${sizeText(recipe)} maze with only one route from numbers up to ${recipe.largest} and the factors ${factors}. ` +
      `Raise --max, or choose smaller factors or another --size.`,
  );
}

/** Endless: a maze for each seed in turn that has one. `onRepeat` is called when the seeds have all been used. */
export function* mazeSeries(
  wish: Wish,
  seed: number,
  onRepeat?: (seeds: number) => void,
): Generator<MadeMaze, never> {
  if (wish.rules) checkRules(wish.rules);
  const first = recipeFor(wish, seed % Seeds.Count);
  const hasFewSeeds = 'level' in first && first.level === Level.None && needsVersion2(first);
  const seeds = hasFewSeeds ? Seeds.WithLargeFactors : Seeds.Count;
  let tried = 0;
  const recipeAt = (next: number): AnyRecipe => {
    if (tried++ === seeds) onRepeat?.(seeds);
    return recipeFor(wish, next);
  };
  throw advice(yield* mazesOf({ ...wish, recipeAt, seed }, MAKERS), wish, first);
}
