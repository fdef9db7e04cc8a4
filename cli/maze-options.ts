/** The options that `generate`, `solve` and `print` share. */
import { type Command, Option } from 'commander';
import { UsageError } from '../shared/text/errors.ts';
import { LEVEL_NAMES, TOPIC_CHOICES, levelName, parseTopic } from '../shared/mazes/level-names.ts';
import { quote } from '../shared/text/quote.ts';
import { parseRules } from '../shared/maze-files/rules-text.ts';
import { type Size, parseSize } from '../shared/maze-files/size-text.ts';
import { Limit } from '../shared/engine/maze.ts';
import { Seeds } from '../shared/engine/recipe.ts';
import { oneOf, wholeNumber } from './options.ts';

export interface MazeOptions {
  level?: string;
  topic?: string;
  rules?: string;
  size?: Size;
  max?: number;
  seed?: number;
  count?: number;
  code?: string;
}

export type Format = 'text' | 'json';

export const FIGURE_LEVEL = '1984';
export const MOST_SHEETS = 1000;

function parseSeed(text: string): number {
  if (!/^\d+$/.test(text)) throw new UsageError(`--seed takes a whole number from 0, not ${quote(text)}.`);
  return Number(BigInt(text) % BigInt(Seeds.Count));
}

/** Its value is the topic's name, as `TOPIC_NAMES` has it. */
export function topicOption(): Option {
  return new Option('--topic <name>', `in place of a level: ${TOPIC_CHOICES}`)
    .argParser((text) => levelName(parseTopic(text)))
    .conflicts('level');
}

export function levelOption(describe: (names: string) => string): Option {
  const levels = [...LEVEL_NAMES, FIGURE_LEVEL];
  return new Option('--level <name>', describe(levels.join(', '))).argParser(oneOf('--level', levels));
}

export function addMazeOptions(command: Command, mostMazes: number): Command {
  return command
    .addOption(levelOption((names) => `${names} (default: classic)`))
    .addOption(topicOption())
    .option('--rules <factors>', 'your own factors, like "+4 -2 x3 /3"', parseRules)
    .option('--size <WxH>', 'width and height, from 2x2 to 16x16', parseSize)
    .option('--max <n>', 'the largest number, up to 99', wholeNumber('--max', 1, Limit.LargestNumber))
    .option('--seed <n>', 'the same seed gives the same mazes (default: random)', parseSeed)
    .option(
      '--count <n>',
      'how many mazes, from consecutive seeds (default: 1)',
      wholeNumber('--count', 1, mostMazes),
    )
    .addOption(
      new Option('--code <code>', 'the maze with this code').conflicts([
        'level',
        'topic',
        'rules',
        'size',
        'max',
        'seed',
      ]),
    );
}

export function formatOption(): Option {
  return new Option('--format <name>', 'text or json')
    .argParser(oneOf('--format', ['text', 'json']))
    .default('text');
}
