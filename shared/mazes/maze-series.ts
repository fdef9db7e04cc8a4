/** Turns a level, changed or not, into one maze after another, or into advice in English. */
import { Level, Seeds, needsVersion2, trickyRecipe } from '../engine/recipe.ts';
import { Amount, OPERATIONS, type Rules, amountOf } from '../engine/rules.ts';
import { type Size, sizeText } from './size.ts';
import { UsageError } from '../text/errors.ts';
import { MAKERS } from './makers.ts';
import { type AnyRecipe, type MadeMaze, type Subject, levelName, recipeOf } from './recipes.ts';
import { refusalText } from './refusal-text.ts';
import { type Refusal, isRefusal } from './refusal.ts';
import { isPoor, mazesOf } from './seeds.ts';
import type { TwistName } from './twists/twist.ts';

export interface Wish {
  level: Subject;
  rules?: Rules;
  size?: Size;
  largest?: number;
  twist?: TwistName;
  /** For Level.Tricky: one or two weak rules, weakest first. */
  tricky?: string[];
}

/** What the caller's users know the parts of a wish as, for the advice in a refusal. */
type OptionNames = Record<'rules' | 'size' | 'largest', string>;

export interface SeriesOptions {
  /** Called when the seeds have all been used. */
  onRepeat?: (seeds: number) => void;
  optionNames?: OptionNames;
}

const PLAIN_NAMES: OptionNames = { rules: 'rules', size: 'size', largest: 'the largest number' };

/** Some tricky sums can never be on a route together. */
const POOR_IN_A_ROW = 30;
const FACTORS_AN_OPERATION = 2;

function checkRules(rules: Rules, names: OptionNames): void {
  const large = rules.split(' ').find((factor) => amountOf(factor) > Amount.Largest);
  if (large) {
    throw new UsageError(
      `In a generated maze, each factor has a number from 1 to ${Amount.Largest}, so ${large} cannot be used. Larger steps are in the topics count-25, count-50, count-100, add-tens and hundreds.`,
    );
  }
  const counts = Array.from(OPERATIONS, (sign) => rules.split(sign).length - 1);
  if (!counts[0] || !counts[1]) {
    throw new UsageError(
      `A maze needs a plus and a minus factor, or its numbers run out of range. Add one: ${names.rules} "${rules} ${counts[0] ? '-1' : counts[1] ? '+1' : '+1 -1'}".`,
    );
  }
  const crowded = counts.findIndex((count) => count > FACTORS_AN_OPERATION);
  if (crowded >= 0) {
    throw new UsageError(
      `A generated maze has at most two factors for each operation, and "${rules}" has ${counts[crowded]} for ${OPERATIONS[crowded]}. Leave some out.`,
    );
  }
}

function recipeFor(wish: Wish, seed: number, names: OptionNames): AnyRecipe {
  const { level, size, rules, largest, tricky } = wish;
  const name = levelName(level);
  // With other factors or numbers, master or a topic would be neither.
  if ((rules || largest) && (typeof level === 'object' || level > Level.None)) {
    throw new UsageError(
      `A maze of ${name} has factors and numbers of its own. Leave out ${rules ? names.rules : names.largest}, or choose a level from starter to expert.`,
    );
  }
  const recipe = tricky ? trickyRecipe(tricky, seed) : recipeOf(level, seed, size);
  if (isRefusal(recipe))
    throw new UsageError(
      `A maze of ${name} cannot be ${sizeText(size!)}. For ${names.size}, ${refusalText(recipe)}`,
    );
  if ('topic' in recipe || (!rules && (largest ?? recipe.largest) === recipe.largest)) return recipe;
  return { ...recipe, level: Level.None, rules: rules ?? recipe.rules, largest: largest ?? recipe.largest };
}

function advice(refusal: Refusal, wish: Wish, recipe: AnyRecipe, names: OptionNames): UsageError {
  if (refusal.why === 'noRoomForTwist') {
    return new UsageError(
      `Cannot add that twist to a ${sizeText(recipe)} maze of ${wish.rules ?? levelName(wish.level)}: ${refusalText(refusal)} Choose a larger ${names.size}, or another twist or topic.`,
    );
  }
  if ('topic' in recipe) {
    return new UsageError(
      `A ${sizeText(recipe)} maze has no room for ${recipe.topic.facts.join(' ') || recipe.topic.name}. Choose a larger ${names.size}.`,
    );
  }
  const factors = wish.rules ?? `of the ${levelName(wish.level)} level`;
  return new UsageError(
    `Cannot make a ${sizeText(recipe)} maze with only one route from numbers up to ${recipe.largest} and the factors ${factors}. ` +
      `Raise ${names.largest}, or choose smaller factors or another ${names.size}.`,
  );
}

/** Endless: a maze for each seed in turn that has one. */
export function* mazeSeries(
  wish: Wish,
  firstSeed: number,
  options: SeriesOptions = {},
): Generator<MadeMaze, never> {
  const { onRepeat, optionNames = PLAIN_NAMES } = options;
  if (wish.rules) checkRules(wish.rules, optionNames);
  const first = recipeFor(wish, firstSeed % Seeds.Count, optionNames);
  const hasFewSeeds = 'level' in first && first.level === Level.None && needsVersion2(first);
  const seeds = hasFewSeeds ? Seeds.WithLargeFactors : Seeds.Count;
  const recipeAt = (seed: number): AnyRecipe => recipeFor(wish, seed, optionNames);
  const refusal = yield* mazesOf({ recipeAt, seed: firstSeed, twist: wish.twist }, MAKERS, (tried) => {
    if (tried === seeds) onRepeat?.(seeds);
  });
  throw advice(refusal, wish, first, optionNames);
}

/** The maze of this seed, or of the next seed that has one. */
export function mazeFor(wish: Wish, seed: number): MadeMaze {
  return mazeSeries(wish, seed).next().value;
}

/** The same mazes, less the poor ones. */
export function* goodMazes<Made extends Pick<MadeMaze, 'maze' | 'recipe'>>(
  mazes: Iterator<Made, never>,
  onPoor?: () => void,
): Generator<Made, never> {
  let inARow = 0;
  for (;;) {
    const made = mazes.next().value;
    if (!isPoor(made)) inARow = 0;
    else if (++inARow <= POOR_IN_A_ROW) {
      onPoor?.();
      continue;
    }
    yield made;
  }
}
