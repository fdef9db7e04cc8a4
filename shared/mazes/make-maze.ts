/** The way in to all three generators: a name or a code gives a maze, or the reason why not. */
import { CODE_ALPHABET, codeLength, decodeRecipe, encodeRecipe, isNewerCode } from '../engine/code.ts';
import type { Maze } from '../engine/maze.ts';
import { Level, type Recipe, Seeds, Size as Preset, levelRecipe, trickyRecipe } from '../engine/recipe.ts';
import { resultOf } from '../engine/slip.ts';
import { CODE_LENGTHS, decodeRecipe3, encodeRecipe3 } from './generator-3/code.ts';
import { generateMaze3 } from './generator-3/generate.ts';
import { type Recipe3, takesSize } from './generator-3/topics.ts';
import type { Size } from '../maze-files/size-text.ts';
import type { Fact } from './facts.ts';
import { generateMaze } from './generate.ts';
import { type Subject, levelName, subjectNamed } from '../topics/level-names.ts';
import { type Refusal, isRefusal } from './refusal.ts';

export interface MadeMaze {
  maze: Maze;
  code: string;
  /** The proper name of its level or topic. Freely chosen factors have none. */
  level?: string;
  /** Only if the handheld can make it too. */
  recipe?: Recipe;
}

/** A level or topic as typed, up to five facts, or one or two weak factors such as "+7". */
export type Order = ({ name: string } | { facts: Fact[] } | { tricky: string[] }) & {
  size?: Size;
  /** The maze is that of the first seed from here on that has one. Without it, any good seed will do. */
  seed?: number;
  /** Pass over poor mazes, as without a seed. */
  onlyGood?: boolean;
};

/** Tight limits defeat some seeds only, so a wish is refused after this many. */
const SEEDS_TO_TRY = 100;
/** Generator 3 has searched already. */
const SEEDS_TO_TRY_3 = 5;

export function seedsToTry(level: Subject): number {
  return typeof level === 'object' ? SEEDS_TO_TRY_3 : SEEDS_TO_TRY;
}

export function recipeOf(level: Subject, seed: number, size?: Size): Recipe | Recipe3 | Refusal {
  if (typeof level === 'object') {
    const { usual, smallest, largest } = level;
    const { width, height } = size ?? usual;
    const recipe = { topic: level, seed, width, height };
    return takesSize(level, recipe) ? recipe : { why: 'sizeOutOfRange', smallest, largest };
  }
  const isWanted = ({ width, height }: Size): boolean =>
    !size || (width === size.width && height === size.height);
  const usual = levelRecipe(level, seed);
  if (!size || isWanted(usual)) return usual;
  if (level < Level.None) return { ...usual, width: size.width, height: size.height, level: Level.None };
  const recipes = [Preset.Small, Preset.Medium, Preset.Large].map((preset) =>
    levelRecipe(level, seed, preset),
  );
  return (
    recipes.find(isWanted) ?? {
      why: 'sizeNotOffered',
      sizes: recipes.map(({ width, height }) => ({ width, height })),
    }
  );
}

/** Nothing if the recipe's seed has no maze. */
export function mazeOfRecipe(recipe: Recipe | Recipe3): MadeMaze | undefined {
  if ('topic' in recipe) {
    const maze = generateMaze3(recipe);
    return maze && { maze, code: encodeRecipe3(recipe), level: recipe.topic.name };
  }
  const maze = generateMaze(recipe);
  return maze && { maze, code: encodeRecipe(recipe), level: levelName(recipe.level), recipe };
}

/** A short master maze, or tricky sums that lack a sum. Their codes are frozen, so they can only be passed over. */
export function isPoor({ maze: { cells, route }, recipe }: Pick<MadeMaze, 'maze' | 'recipe'>): boolean {
  if (recipe?.level === Level.Master) return route.length - 1 < cells.length / 4;
  const isOnRoute = (factor: string): boolean =>
    route.some((cell, step) => resultOf(cells[cell], factor) === cells[route[step + 1]]);
  return !(recipe?.weak ?? []).every(isOnRoute);
}

export function makeMaze(order: Order): MadeMaze | Refusal {
  const { size, seed = Math.floor(Math.random() * Seeds.Count), onlyGood = order.seed === undefined } = order;
  const named =
    'tricky' in order
      ? { level: Level.Tricky }
      : subjectNamed('name' in order ? order.name : `facts ${order.facts.join(' ')}`);
  if (isRefusal(named)) return named;
  let poor;
  for (let tried = 0; tried <= seedsToTry(named.level); tried++) {
    const next = (seed + tried) % Seeds.Count;
    const recipe = 'tricky' in order ? trickyRecipe(order.tricky, next) : recipeOf(named.level, next, size);
    if (isRefusal(recipe)) return recipe;
    const made = mazeOfRecipe(recipe);
    if (made && !(onlyGood && isPoor(made))) return made;
    poor ??= made;
  }
  return poor ?? { why: 'noRoom' };
}

function whyUnreadable(code: string): Refusal {
  if (!code) return { why: 'emptyCode' };
  const stranger = Array.from(code).find((character) => !CODE_ALPHABET.includes(character));
  if (stranger) return { why: 'strangeCharacter', text: stranger };
  const first = code[0];
  if (!CODE_LENGTHS[first] && isNewerCode(code)) return { why: 'newerCode' };
  const expected = CODE_LENGTHS[first] ?? codeLength(CODE_ALPHABET.indexOf(first));
  return code.length === expected
    ? { why: 'mistypedCode' }
    : { why: 'codeLength', first, expected, count: code.length };
}

/** Takes a code as typed, in any letter case and with spaces or dashes. */
export function mazeOfCode(text: string): MadeMaze | Refusal {
  const code = text.replace(/[\s\p{Pd}]/gu, '').toUpperCase();
  const recipe = decodeRecipe3(code) ?? decodeRecipe(code);
  return (recipe && mazeOfRecipe(recipe)) ?? whyUnreadable(code);
}
