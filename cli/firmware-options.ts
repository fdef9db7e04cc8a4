import { type Command, Option } from 'commander';
import type { BuildOptions } from '../firmware/host/build.ts';
import { BOARDS, BOARD_NAMES, DEFAULT_BOARD } from '../firmware/profiles/boards.ts';
import { UsageError } from '../shared/text/errors.ts';
import { LANGUAGES } from '../words/languages.ts';
import { DEFAULT_PANEL, OTHER_PANEL, PANELS } from '#profile/panels.ts';
import { parseRules } from '../shared/maze-files/rules-text.ts';
import { parseSize } from '../shared/maze-files/size-text.ts';
import type { Size } from '../shared/mazes/size.ts';
import type { Maze } from '../shared/engine/maze.ts';
import { inputName } from '../shared/files/read.ts';
import { checkFitsHandheld, startOnHandheld } from '../shared/mazes/handheld-start.ts';
import { addTopicOptions, levelOption } from './maze-options.ts';
import { oneOf } from './options.ts';

export interface FirmwareOptions {
  maze?: string;
  rules?: string;
  size?: Size;
  code?: string;
  level?: string;
  topic?: string;
  board?: BuildOptions['board'];
  panel?: BuildOptions['panel'];
  lang?: BuildOptions['lang'];
}

export function addFirmwareOptions(command: Command): Command {
  command
    .addOption(
      new Option('--maze <file>', 'start in the maze of this file').conflicts(['code', 'level', 'topic']),
    )
    .addOption(new Option('--code <code>', 'start in the maze with this code').conflicts(['level', 'topic']))
    .addOption(levelOption((names) => `start in a new maze: ${names}`));
  return addTopicOptions(command)
    .option('--rules <factors>', 'factors for a new maze or a maze file, like "+1 +2 -1 -2"', parseRules)
    .option('--size <WxH>', 'size for a new maze, or a maze file without rows', parseSize)
    .option(
      '--board <name>',
      `the handheld: ${BOARD_NAMES.join(' or ')} (default: ${DEFAULT_BOARD})`,
      oneOf('--board', BOARD_NAMES),
    )
    .option(
      '--panel <name>',
      `display controller: ${DEFAULT_PANEL} (default) or ${OTHER_PANEL}`,
      oneOf('--panel', PANELS),
    )
    .option(
      '--lang <code>',
      `the game's language: ${LANGUAGES.join(', ')} (default: en)`,
      oneOf('--lang', LANGUAGES),
    );
}

async function deviceMaze(path: string, options: FirmwareOptions): Promise<Maze> {
  const { parseMazeFile } = await import('../shared/maze-files/maze-file.ts');
  const { playableMaze, readMazeInput } = await import('./maze-input.ts');
  const file = await readMazeInput(path, options, parseMazeFile);
  checkFitsHandheld(file.grid, inputName(path));
  return playableMaze(file, inputName(path));
}

async function newMaze({ level, topic, rules, size }: FirmwareOptions, seed?: number): Promise<BuildOptions> {
  const { mazesFrom } = await import('./maze-source.ts');
  const [made] = mazesFrom({ level, topic, rules, size, seed });
  return startOnHandheld(made);
}

async function startFrom(options: FirmwareOptions, seed?: number): Promise<BuildOptions> {
  if (options.maze !== undefined) return { maze: await deviceMaze(options.maze, options) };
  if (options.level ?? options.topic) return newMaze(options, seed);
  if (options.rules || options.size) {
    throw new UsageError(
      '--rules and --size describe a maze. Add --maze FILE, --level or --topic, or leave them out.',
    );
  }
  if (options.code === undefined) return {};
  const { mazeFromCode } = await import('../shared/topics/make-maze.ts');
  return startOnHandheld(mazeFromCode(options.code));
}

/** Holds only what was asked for. `seed` chooses a new maze as it does for `generate`, and is random if left out. */
export async function buildOptionsFrom(options: FirmwareOptions, seed?: number): Promise<BuildOptions> {
  const { board, panel, lang } = options;
  if (board && panel && !BOARDS[board].panels.includes(panel))
    throw new UsageError(`The ${BOARDS[board].identity.name} finds its own display. Leave out --panel.`);
  return {
    ...(board && { board }),
    ...(panel && { panel }),
    ...(lang && { lang }),
    ...(await startFrom(options, seed)),
  };
}
