/** From what was asked for to a maze, and to the names that the journal knows it by. */
import { decodeRecipe } from '../shared/engine/code.ts';
import type { Maze } from '../shared/engine/maze.ts';
import { kindFrom, originOf } from '../shared/engine/origin.ts';
import { type Recipe, Seeds, Twist, classicRecipe, randomRules } from '../shared/engine/recipe.ts';
import type { Played } from '../shared/journal/journal.ts';
import { type MadeMaze, type Order, makeMaze, mazeOfCode, mazeOfRecipe } from '../shared/mazes/make-maze.ts';
import { isRefusal } from '../shared/mazes/refusal.ts';
import { FIGURE_1_TITLE } from './maze/titles.ts';
import type { Notice } from './words.ts';

/** A level, topic or facts; a code; the text of a maze file; own factors; or random ones, with the bits of Twist. */
export type Source = Order | { code: string } | { text: string } | { recipe: Recipe } | { twists: number };

export interface Puzzle extends Pick<Played, 'title' | 'topic' | 'code'> {
  maze: Maze;
  /** For a maze with no code. */
  text?: string;
}

const HIGHEST_RANDOM_FACTOR = 9;
/** Enough to know a mistyped name or code again. */
const LONGEST_QUOTE = 30;
const SEEDS_TO_TRY = 100;

function titled({ maze, code, level, recipe }: MadeMaze): Puzzle {
  const detail = recipe ? kindFrom(originOf(recipe), recipe).slice(1) : `${maze.width}x${maze.height}`;
  const topic = recipe?.weak ? undefined : level;
  return { maze, code, topic, title: `${recipe?.weak ? 'tricky' : (level ?? '')} ${detail}`.trim() };
}

/** Some seeds have no maze. */
function withNewSeed(recipeOf: (seed: number) => Recipe): Puzzle | Notice {
  for (let tried = 0; tried < SEEDS_TO_TRY; tried++) {
    const made = mazeOfRecipe(recipeOf(Math.floor(Math.random() * Seeds.Count)));
    if (made) return titled(made);
  }
  return { key: 'noMaze' };
}

export async function puzzleOf(source: Source): Promise<Puzzle | Notice> {
  if ('text' in source || ('name' in source && source.name.trim() === FIGURE_1_TITLE))
    return (await import('./fixed-mazes.ts')).fixedPuzzle('text' in source ? source.text : undefined);
  if ('recipe' in source) return withNewSeed((seed) => ({ ...source.recipe, seed }));
  if ('twists' in source) {
    const { twists } = source;
    const title = `random + -${twists & Twist.TimesAndDivide ? ' x /' : ''}${twists & Twist.OneWay ? ' one-way' : ''}`;
    const puzzle = withNewSeed((seed) =>
      classicRecipe(randomRules(seed, twists, HIGHEST_RANDOM_FACTOR), seed),
    );
    return 'key' in puzzle ? puzzle : { ...puzzle, title };
  }
  const made = 'code' in source ? mazeOfCode(source.code) : makeMaze(source);
  // A child's weak facts change from maze to maze, so they share one record, and earn no stars.
  if (!isRefusal(made) && 'facts' in source)
    return { maze: made.maze, code: made.code, title: `tricky ${made.maze.width}x${made.maze.height}` };
  if (!isRefusal(made)) return titled(made);
  if ('code' in source) {
    const gaps = { code: source.code.slice(0, LONGEST_QUOTE) };
    return { key: made.why === 'newerCode' ? 'newerCode' : 'badCode', gaps };
  }
  if (!('name' in source) || made.why === 'noRoom') return { key: 'noMaze' };
  return { key: 'badLevel', gaps: { name: source.name.slice(0, LONGEST_QUOTE) } };
}

/** Another maze of the same kind. A fixed maze has none. */
export function anotherLike({ title, topic, code }: Played, { width, height }: Maze): Source | undefined {
  const recipe = decodeRecipe(code);
  if (!code) return undefined;
  if (topic) return { name: topic, size: { width, height } };
  if (recipe?.weak) return { tricky: recipe.weak };
  if (!title.startsWith('random')) return recipe && { recipe };
  return {
    twists: (title.includes('x') ? Twist.TimesAndDivide : 0) + (title.includes('way') ? Twist.OneWay : 0),
  };
}
