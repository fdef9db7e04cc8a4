/** The options that `generate`, `solve` and `print` share. */
import { type Command, Option } from 'commander';
import { UsageError } from '../shared/text/errors.ts';
import { LEVEL_NAMES, TOPIC_CHOICES, properName, subjectNamed } from '../shared/topics/level-names.ts';
import { readFacts } from '../shared/mazes/fact-lists.ts';
import { refusalText } from '../shared/mazes/refusal-text.ts';
import { isRefusal } from '../shared/mazes/refusal.ts';
import { TWISTS, type TwistName } from '../shared/mazes/twists/twist.ts';
import { quote } from '../shared/text/quote.ts';
import { parseFileRules } from '../shared/maze-files/rules-text.ts';
import type { Size } from '../shared/mazes/size.ts';
import { parseSize } from '../shared/maze-files/size-text.ts';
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
  /** The seed had a + after it: poor mazes are passed over, as they are by `print` without a seed. */
  onlyGood?: boolean;
  count?: number;
  code?: string;
  twist?: TwistName;
}

export type Format = 'text' | 'json';

export const FIGURE_LEVEL = '1984';
export const MOST_SHEETS = 1000;

function parseSeed(text: string, command: Command): number {
  if (!/^\d+\+?$/.test(text)) throw new UsageError(`--seed takes a whole number from 0, not ${quote(text)}.`);
  command.setOptionValue('onlyGood', text.endsWith('+'));
  return Number(BigInt(text.replace('+', '')) % BigInt(Seeds.Count));
}

function parseTopic(text: string): string {
  const named = subjectNamed(text);
  if (isRefusal(named) && named.why !== 'unknownName')
    throw new UsageError(`Cannot practise ${quote(text)}: ${refusalText(named)}`);
  const name = properName(text);
  if (name && !LEVEL_NAMES.includes(name)) return name;
  throw new UsageError(`${quote(text)} is not a topic. Choose ${TOPIC_CHOICES}.`);
}

function parseFacts(text: string): string {
  const facts = readFacts(text);
  if (isRefusal(facts)) throw new UsageError(`Cannot practise ${quote(text)}: ${refusalText(facts)}`);
  return facts.join(' ');
}

/** A list of facts is a topic too, so the command finds either as `topic`, under its proper name. */
export function addTopicOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--topic <name>', `in place of a level: ${TOPIC_CHOICES}`)
        .argParser(parseTopic)
        .conflicts('level'),
    )
    .addOption(
      new Option('--facts <facts>', 'in place of a topic: up to five facts, like "6x7 7x7 8x7"')
        .argParser(parseFacts)
        .conflicts(['level', 'topic', 'code', 'maze', 'for']),
    )
    .hook('preAction', () => {
      const { facts } = command.opts<{ facts?: string }>();
      if (facts) command.setOptionValue('topic', properName(facts));
    });
}

export function levelOption(describe: (names: string) => string): Option {
  const levels = [...LEVEL_NAMES, FIGURE_LEVEL];
  return new Option('--level <name>', describe(levels.join(', '))).argParser(oneOf('--level', levels));
}

export function addMazeOptions(command: Command, mostMazes: number): Command {
  command.addOption(levelOption((names) => `${names} (default: classic)`));
  return addTopicOptions(command)
    .option('--rules <factors>', 'your own factors, like "+4 -2 x3 /3"', parseFileRules)
    .option('--size <WxH>', 'width and height, from 2x2 to 16x16', parseSize)
    .option('--max <n>', 'the largest number, up to 99', wholeNumber('--max', 1, Limit.LargestNumber))
    .option('--seed <n>', 'the same seed gives the same mazes (default: random)', (text) =>
      parseSeed(text, command),
    )
    .option(
      '--count <n>',
      'how many mazes, from consecutive seeds (default: 1)',
      wholeNumber('--count', 1, mostMazes),
    )
    .option('--twist <name>', TWISTS.join(', '), oneOf('--twist', TWISTS))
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
