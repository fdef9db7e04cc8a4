/** From what was asked for to a maze, and to the names that the journal knows it by. */
import { decodeRecipe } from '../shared/engine/code.ts';
import type { Maze } from '../shared/engine/maze.ts';
import { type Recipe, Level, Twist, classicRecipe, randomRules } from '../shared/engine/recipe.ts';
import type { Aids, GameInHand, Kind, Played } from '../shared/journal/journal.ts';
import { KindName, kindOf, recordTitle } from '../shared/journal/kind.ts';
import type { MadeMaze } from '../shared/mazes/recipes.ts';
import { type Refusal, isRefusal } from '../shared/mazes/refusal.ts';
import { type TwistedMaze, twistOf } from '../shared/mazes/twists/twist.ts';
import { loadMaze } from '../shared/topics/load-maze.ts';
import type { Order } from '../shared/topics/orders.ts';
import { stageOf } from '../shared/topics/stages.ts';
import type { Notice } from './words.ts';

/** An order; the text of a maze file; own sums; or random ones, with the bits of the 1984 game's Twist. */
export type Source = Order | { text: string } | { recipe: Recipe } | { twists: number };

/** A maze to start, and what it is played for. */
export type Wanted = Source &
  Pick<Played, 'twist' | 'stage' | 'task' | 'daily' | 'isEasier'> & { aids?: Aids };

export interface Puzzle extends Pick<Played, 'kind' | 'title' | 'topic' | 'code' | 'twist'> {
  maze: TwistedMaze;
  /** For a maze with no code. */
  text?: string;
}

const HIGHEST_RANDOM_FACTOR = 9;
/** Enough to know a mistyped name or code again. */
const LONGEST_QUOTE = 30;
const SIZE_OF_1984 = '12x16';

/** It is the handheld's too, where that can make the maze, so that the two share their records. */
function kindMade({ maze, level: name, recipe }: MadeMaze, wanted: Wanted): Kind {
  const size = `${maze.width}x${maze.height}`;
  if ('twists' in wanted) {
    const sums = wanted.twists & Twist.TimesAndDivide ? '+ - x /' : '+ -';
    return { name: KindName.Random, sums, isOneWay: (wanted.twists & Twist.OneWay) > 0 };
  }
  // A child's weak facts change from maze to maze, so they share one record.
  if ('facts' in wanted) return { name: KindName.Tricky, size };
  if (recipe?.weak) return { name: KindName.Tricky, sums: [...new Set(recipe.weak)].join(' ') };
  if (!recipe || recipe.level > Level.Master) return { name, size };
  const unusual = size === SIZE_OF_1984 || recipe.level < Level.None ? undefined : size;
  return name ? { name, size: unusual } : { sums: recipe.rules, size: unusual };
}

function orderFor(source: Exclude<Source, { text: string }>): Order {
  if ('recipe' in source) return { recipeAt: (seed) => ({ ...source.recipe, seed }) };
  if (!('twists' in source)) return source;
  return { recipeAt: (seed) => classicRecipe(randomRules(seed, source.twists, HIGHEST_RANDOM_FACTOR), seed) };
}

function noticeOf({ why }: Refusal, source: Source): Notice {
  if (why === 'noRoomForTwist') return { key: why };
  if ('code' in source)
    return {
      key: why === 'newerCode' ? why : 'badCode',
      gaps: { code: source.code.slice(0, LONGEST_QUOTE) },
    };
  return 'name' in source && why !== 'noRoom'
    ? { key: 'badLevel', gaps: { name: source.name.slice(0, LONGEST_QUOTE) } }
    : { key: 'noMaze' };
}

export async function puzzleOf(wanted: Wanted): Promise<Puzzle | Notice> {
  const { twist, stage, task } = wanted;
  if ('text' in wanted || ('name' in wanted && wanted.name.trim() === KindName.Figure1))
    return (await import('./fixed-mazes.ts')).fixedPuzzle('text' in wanted ? wanted.text : undefined, twist);
  const made = await loadMaze({ ...orderFor(wanted), twist });
  // The child asked for neither this twist nor so many facts, so Play must not fail for want of room.
  if (isRefusal(made) && twist && (stage || task)) return puzzleOf({ ...wanted, twist: undefined });
  if (isRefusal(made) && stage && 'facts' in wanted && wanted.facts.length > 1)
    return puzzleOf({ ...wanted, facts: wanted.facts.slice(0, -1) });
  if (isRefusal(made)) return noticeOf(made, wanted);
  const kind = kindMade(made, wanted);
  const topic = kind.name === KindName.Tricky ? undefined : (made.level ?? stageOf(stage)?.topic);
  return {
    maze: made.maze,
    code: made.code,
    kind,
    topic,
    twist: twistOf(made.maze),
  };
}

/** What makes the maze of a game in hand again. A log keeps no copy of the article's. */
export function sourceOf({ code, maze: text, twist }: GameInHand): Wanted {
  return { twist, ...(code ? { code } : text ? { text } : { name: KindName.Figure1 }) };
}

export function isSameMaze(one: Omit<Puzzle, 'maze'>, other: Omit<Puzzle, 'maze'>): boolean {
  return one.code
    ? one.code === other.code && one.twist === other.twist
    : recordTitle(one) === recordTitle(other);
}

/** Another maze of the same kind. A fixed maze has none. */
export function anotherLike(played: Played, { width, height }: Maze): Wanted | undefined {
  const { topic, code, twist } = played;
  const { name, sums = '', isOneWay } = kindOf(played);
  const recipe = decodeRecipe(code);
  if (!code) return undefined;
  if (topic) return { name: topic, size: { width, height }, twist };
  if (recipe?.weak) return { tricky: recipe.weak, twist };
  if (name !== KindName.Random) return recipe && { recipe, twist };
  return { twists: (sums.includes('x') ? Twist.TimesAndDivide : 0) + (isOneWay ? Twist.OneWay : 0), twist };
}
