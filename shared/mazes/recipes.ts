/** A recipe is all that a generator needs, and all that a code holds. This file loads no generator. */
import { CODE_ALPHABET, codeLength, decodeRecipe, encodeRecipe, isNewerCode } from '../engine/code.ts';
import { ORIGIN_ROWS, Trait } from '../engine/origin-table.ts';
import { Level, type Recipe, Size as Preset, levelRecipe } from '../engine/recipe.ts';
import type { Size } from './size.ts';
import { CODE_LENGTHS, decodeRecipe3, encodeRecipe3 } from './generator-3/code.ts';
import { type Recipe3, type Topic, takesSize, withCode } from './generator-3/topics.ts';
import type { Refusal } from './refusal.ts';
import type { TwistedMaze } from './twists/twist.ts';

/** A level or topic of the handheld, or a topic of generator 3. */
export type Subject = Level | Topic;

export type AnyRecipe = Recipe | Recipe3;

export interface MadeMaze {
  maze: TwistedMaze;
  code: string;
  /** The proper name of its level or topic. Freely chosen sums have none. */
  level?: string;
  /** Only if the handheld can make it too. */
  recipe?: Recipe;
}

/** The levels and topics that the handheld makes itself. */
export const HANDHELD_ROWS = ORIGIN_ROWS.filter(
  ({ level, traits }) => level !== Level.None && traits & Trait.Stars,
);

/** Nothing for freely chosen sums. */
export function levelName(level: Subject): string | undefined {
  if (typeof level === 'object') return level.name;
  return level === Level.Tricky ? 'tricky sums' : HANDHELD_ROWS.find((row) => row.level === level)?.name;
}

export function labelled(maze: TwistedMaze, recipe: AnyRecipe): MadeMaze {
  return 'topic' in recipe
    ? { maze, code: encodeRecipe3(recipe), level: recipe.topic.name }
    : { maze, code: encodeRecipe(recipe), level: levelName(recipe.level), recipe };
}

export function recipeOf(level: Subject, seed: number, size?: Size): AnyRecipe | Refusal {
  if (typeof level === 'object') {
    const { usual, smallest, largest } = level;
    const { width, height } = size ?? usual;
    const recipe = { topic: withCode(level, seed), seed, width, height };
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

/** Takes a code as typed, in any letter case and with spaces or dashes, and the topics that have a code number. */
export function recipeOfCode(text: string, numbered: Topic[]): AnyRecipe | Refusal {
  const code = text.replace(/[\s\p{Pd}]/gu, '').toUpperCase();
  return decodeRecipe3(code, numbered) ?? decodeRecipe(code) ?? whyUnreadable(code);
}
