/** Where a game came from, and what its record is kept for. origin-table.ts lists the origins. */
import { type Bytes, byte } from './bytes.ts';
import { CELLS, Column, LEVELS, Origin, Trait } from './origin-table.ts';
import { Level, type Recipe, Size, classicRecipe, levelRecipe, randomRules, trickyRecipe } from './recipe.ts';

export { Origin, Trait };

const HIGHEST_FACTOR = 9;
/** In the order of Size. */
export const SIZE_NAMES = '6x8 9x12 12x16';

/**
 * What was played, which is what a record is kept for: the origin as a byte, then any detail. That is the
 * rules for own factors, the fingerprint of an own maze, the weak factors, or a size such as "9x12".
 */
export type Kind = Bytes;

export function kindOf(origin: number, detail?: string): Kind {
  return byte(origin) + (detail || '');
}

export function originIn(kind: Kind): number {
  return kind.charCodeAt(0);
}

export function cellOf(kind: Kind, column: number): number {
  return CELLS.charCodeAt(Math.min(originIn(kind), Origin.FirstTopic) * Column.Count + column);
}

/** Not 0 if it has. */
export function hasTrait(kind: Kind, trait: number): number {
  return cellOf(kind, Column.Traits) & trait;
}

/** Not for a fixed maze. */
export function recipeFor(kind: Kind, seed: number): Recipe {
  const origin = originIn(kind);
  const level: Level = LEVELS.charCodeAt(origin);
  const detail = kind.substr(1);
  if (level === Level.Tricky) return trickyRecipe(detail.split(' '), seed);
  if (level !== Level.None)
    return levelRecipe(level, seed, detail ? SIZE_NAMES.split(' ').indexOf(detail) : undefined);
  const rules = detail.split(',')[0] || randomRules(seed, origin - Origin.RandomFactors, HIGHEST_FACTOR);
  return classicRecipe(rules, seed, origin === Origin.SmallOwnFactors ? Size.Small : Size.Large);
}

/** The first row with its level, which for free factors is that of own factors. */
export function originOf(recipe: Recipe): number {
  return LEVELS.indexOf(byte(recipe.level));
}

/** The kind of a generated maze. Times on boards of two sizes never share a record. */
export function kindFrom(origin: number, recipe: Recipe): Kind {
  const kind = kindOf(origin);
  const weak = recipe.weak;
  const size = recipe.width + 'x' + recipe.height;
  // Only a topic names the largest size, which is the usual one for the rest.
  const isUsualSize = size === '12x16' && origin < Origin.FirstTopic;
  if (weak) return kind + (weak[0] === weak[1] ? weak[0] : weak.join(' '));
  if (hasTrait(kind, Trait.Chosen)) return kind + recipe.rules + (isUsualSize ? '' : ', ' + size);
  return isUsualSize || !hasTrait(kind, Trait.Sizes) ? kind : kind + size;
}
