/** Turns a level, changed or not, into one maze after another. */
import { encodeRecipe } from '../engine/code.ts';
import {
  Level,
  type Recipe,
  Seeds,
  Size as Preset,
  levelRecipe,
  needsVersion2,
  trickyRecipe,
} from '../engine/recipe.ts';
import { OPERATIONS, type Rules } from '../engine/rules.ts';
import type { Maze } from '../engine/maze.ts';
import { UsageError } from '../text/errors.ts';
import { generateMaze } from './generate.ts';
import { levelName } from './level-names.ts';
import type { LabelledMaze } from '../maze-files/maze-text.ts';
import { type Size, sizeText } from '../maze-files/size-text.ts';

export interface Wish {
  level: Level;
  rules?: Rules;
  size?: Size;
  largest?: number;
  /** For Level.Tricky: one or two weak rules, weakest first. */
  tricky?: string[];
}

/** What the caller's users know the parts of a wish as, for the advice in a refusal. */
type OptionNames = Record<'rules' | 'size' | 'largest', string>;

interface SeriesOptions {
  /** Called when the seeds have all been used. */
  onRepeat?: (seeds: number) => void;
  optionNames?: OptionNames;
}

const PLAIN_NAMES: OptionNames = { rules: 'rules', size: 'size', largest: 'the largest number' };

/** Tight limits defeat some seeds only, so a wish is refused after this many. */
const SEEDS_TO_TRY = 100;
const FACTORS_AN_OPERATION = 2;

export function labelled(maze: Maze, recipe: Recipe): LabelledMaze {
  return { maze, level: levelName(recipe.level), code: encodeRecipe(recipe) };
}

function checkRules(rules: Rules, names: OptionNames): void {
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

/** Master, a topic or tricky sums. With other factors or numbers it would be none of them. */
function teachingRecipe(wish: Wish, seed: number, names: OptionNames): Recipe {
  const { level, size, tricky } = wish;
  const name = levelName(level);
  if (wish.rules || wish.largest) {
    throw new UsageError(
      `A maze of ${name} has factors and numbers of its own. Leave out ${wish.rules ? names.rules : names.largest}, or choose a level from starter to expert.`,
    );
  }
  if (tricky) return trickyRecipe(tricky, seed);
  if (!size) return levelRecipe(level, seed);
  const recipes = [Preset.Small, Preset.Medium, Preset.Large].map((preset) =>
    levelRecipe(level, seed, preset),
  );
  const recipe = recipes.find((sized) => sizeText(sized) === sizeText(size));
  if (recipe) return recipe;
  throw new UsageError(
    `A maze of ${name} cannot be ${sizeText(size)}. For ${names.size}, choose one of ${recipes.map(sizeText).join(', ')}.`,
  );
}

function recipeFor(wish: Wish, seed: number, names: OptionNames): Recipe {
  if (wish.level > Level.None) return teachingRecipe(wish, seed, names);
  const level = levelRecipe(wish.level, seed);
  const recipe = {
    ...level,
    ...wish.size,
    rules: wish.rules ?? level.rules,
    largest: wish.largest ?? level.largest,
  };
  const isChanged = wish.rules || sizeText(recipe) !== sizeText(level) || recipe.largest !== level.largest;
  return isChanged ? { ...recipe, level: Level.None } : recipe;
}

function refusal(wish: Wish, recipe: Recipe, names: OptionNames): UsageError {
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
): Generator<LabelledMaze, never> {
  const { onRepeat, optionNames = PLAIN_NAMES } = options;
  if (wish.rules) checkRules(wish.rules, optionNames);
  let hasMadeOne = false;
  for (let tried = 0; ; tried++) {
    const recipe = recipeFor(wish, (firstSeed + tried) % Seeds.Count, optionNames);
    const seeds = recipe.level === Level.None && needsVersion2(recipe) ? Seeds.WithLargeFactors : Seeds.Count;
    if (tried === seeds) onRepeat?.(seeds);
    const maze = generateMaze(recipe);
    if (maze) {
      hasMadeOne = true;
      yield labelled(maze, recipe);
    } else if (!hasMadeOne && tried >= SEEDS_TO_TRY) throw refusal(wish, recipe, optionNames);
  }
}

/** The maze of this seed, or of the next seed that has one. */
export function mazeFor(wish: Wish, seed: number): LabelledMaze {
  return mazeSeries(wish, seed).next().value;
}
