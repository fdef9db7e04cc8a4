import { randomInt } from 'node:crypto';
import { loadFigure1 } from '../firmware/host/figure-1.ts';
import { mazeFromCode } from '../shared/topics/make-maze.ts';
import { UsageError } from '../shared/text/errors.ts';
import { parseLevel } from '../shared/topics/level-names.ts';
import type { MadeMaze } from '../shared/mazes/recipes.ts';
import { mazeSeries } from '../shared/mazes/maze-series.ts';
import type { LabelledMaze } from '../shared/maze-files/maze-text.ts';
import { refusalText } from '../shared/mazes/refusal-text.ts';
import { withTwist } from '../shared/mazes/twists/lay.ts';
import type { TwistName, TwistedMaze } from '../shared/mazes/twists/twist.ts';
import type { Maze } from '../shared/engine/maze.ts';
import { Seeds } from '../shared/engine/recipe.ts';
import { FIGURE_LEVEL, type MazeOptions } from './maze-options.ts';

/** For a maze that has no other seed to try. */
export function twisted(maze: Maze, twist: TwistName | undefined, name: string): TwistedMaze {
  if (!twist) return maze;
  const laid = withTwist(maze, twist);
  if (laid) return laid;
  throw new UsageError(`Cannot add that twist to ${name}: ${refusalText({ why: 'noRoomForTwist', twist })}`);
}

function figureOne({ rules, size, max, twist }: MazeOptions): LabelledMaze {
  if (rules || size || max) {
    throw new UsageError('Level 1984 is the maze from the article. Leave out --rules, --size and --max.');
  }
  return { maze: twisted(loadFigure1(), twist, 'level 1984'), level: FIGURE_LEVEL };
}

/** The one maze that the options name, or an endless series for the caller to take --count from. */
export function mazesFrom(options: MazeOptions): Iterable<LabelledMaze & Pick<MadeMaze, 'recipe'>> {
  const {
    topic,
    level = topic ?? 'classic',
    seed = randomInt(Seeds.Count),
    count = 1,
    code,
    twist,
  } = options;
  if (code === undefined && level !== FIGURE_LEVEL) {
    return mazeSeries({ ...options, level: parseLevel(level), largest: options.max }, seed, (seeds) =>
      console.error(`All ${seeds} seeds have been used: the mazes repeat from here.`),
    );
  }
  if (count > 1) {
    throw new UsageError(`${code === undefined ? 'Level 1984' : 'A code'} is one maze. Leave out --count.`);
  }
  if (code === undefined) return [figureOne(options)];
  return [mazeFromCode(code, twist)];
}
