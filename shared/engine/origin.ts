import { type Bytes, byte } from './bytes.ts';
import { Level, type Recipe, Size, classicRecipe, levelRecipe, randomRules, trickyRecipe } from './recipe.ts';

/** Where a game came from. Below Figure1 it is a Level. These numbers are saved, so they never change. */
export const Origin = {
  Figure1: 5,
  OwnMaze: 6,
  OwnFactors: 7,
  /** Plus the bits of Twist. */
  RandomFactors: 8,
  SmallOwnFactors: 12,
  Tricky: 13,
  /** From here on, it is a Level plus PastLevel. */
  Master: 14,
  FirstTopic: 15,
  PastLevel: 8,
  End: 40,
};

const HIGHEST_FACTOR = 9;
/** The first digits of 6x8, 9x12 and 12x16, in the order of Size. */
const SIZE_INITIALS = '691';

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

export function isFixedMaze(origin: number): boolean {
  return origin === Origin.Figure1 || origin === Origin.OwnMaze;
}

/** Levels and topics, as against factors that were chosen or drawn. */
export function earnsStars(origin: number): boolean {
  return origin <= Origin.Figure1 || origin >= Origin.Master;
}

/** Whether a best time's factors are known only from its seed. */
export function hasFactorsBySeed(kind: Kind): boolean {
  const origin = originIn(kind);
  return origin < Origin.Figure1 || (origin >= Origin.RandomFactors && origin !== Origin.SmallOwnFactors);
}

export function recipeFor(kind: Kind, seed: number): Recipe {
  const origin = originIn(kind);
  const detail = kind.substr(1);
  if (origin < Origin.Figure1) return levelRecipe(origin, seed);
  if (origin === Origin.Tricky) return trickyRecipe(detail.split(' '), seed);
  if (origin > Origin.Tricky)
    return levelRecipe(
      origin - Origin.PastLevel,
      seed,
      detail ? SIZE_INITIALS.indexOf(detail[0]) : undefined,
    );
  const rules = detail ? detail.split(',')[0] : randomRules(seed, origin, HIGHEST_FACTOR);
  return classicRecipe(rules, seed, origin === Origin.SmallOwnFactors ? Size.Small : Size.Large);
}

export function originOf(recipe: Recipe): number {
  const level = recipe.level;
  if (level > Level.None) return recipe.weak ? Origin.Tricky : level + Origin.PastLevel;
  return level < Level.None ? level : Origin.OwnFactors;
}

/** The kind of a generated maze. Times on boards of two sizes never share a record. */
export function kindFrom(origin: number, recipe: Recipe): Kind {
  const weak = recipe.weak;
  const size = recipe.width + 'x' + recipe.height;
  const isLarge = size === '12x16';
  if (weak) return kindOf(origin, weak[0] === weak[1] ? weak[0] : weak.join(' '));
  if (origin === Origin.OwnFactors || origin === Origin.SmallOwnFactors)
    return kindOf(origin, recipe.rules + (isLarge ? '' : ', ' + size));
  return kindOf(origin, origin > (isLarge ? Origin.Master : Origin.Tricky) ? size : '');
}
