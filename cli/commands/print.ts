import { type Command, Option } from 'commander';
import {
  LONGEST_SITE,
  LONGEST_TITLE,
  type Layout,
  MOST_DAYS,
  ORDERS,
  PAPERS,
  PER_PAGE,
  isDate,
  siteAddress,
} from '../../shared/packs/layout.ts';
import { oneLine } from '../../shared/text/one-line.ts';
import { UsageError } from '../../shared/text/errors.ts';
import { LANGUAGES } from '../../words/languages.ts';
import { levelName, parseLevel } from '../../shared/topics/level-names.ts';
import { quote } from '../../shared/text/quote.ts';
import { MOST_SHEETS, type MazeOptions, addMazeOptions } from '../maze-options.ts';
import { oneOf, wholeNumber } from '../options.ts';

type Group = [name: string, level: string];

export interface PrintOptions extends MazeOptions, Omit<Layout, 'seed'> {
  out: string;
  maze?: string;
  class?: string;
  for?: string[];
  group?: Group[];
  nameColumn?: string[];
  groupColumn?: string;
  only?: string;
  days?: number;
  order: (typeof ORDERS)[number];
  /** A file of its own, or false for none. */
  key?: string | false;
}

const EXAMPLES = `
Examples:
  number-maze print --level easy --count 30 --out class.pdf
  number-maze print --class 3b.csv --days 5 --topic table-7 --key answers.pdf --out week.pdf
  number-maze print --class 3b.csv --group A=starter --group B=tens --per-page 2 --out today.pdf
  number-maze print --for backups/*.json --out tricky.pdf
  number-maze print --rules "+5 -5 x2 /2" --size 8x10 --lang es --out fives.pdf
  number-maze print --maze mine.csv --paper letter --out mine.pdf`;

/** Takes "A=starter", or several with commas between them. */
function addGroups(text: string, earlier: Group[] = []): Group[] {
  const groups = text.split(/(?<==[^=,]*),/).map((pair): Group => {
    const [, name, level] = /^(.+)=(.+)$/.exec(pair.trim()) ?? [];
    if (!name)
      throw new UsageError(`--group takes a group and its level, like A=starter, not ${quote(pair)}.`);
    return [oneLine(name), levelName(parseLevel(level))!];
  });
  return [...earlier, ...groups];
}

export function parseTitle(text: string): string {
  const title = oneLine(text);
  if (title.length > LONGEST_TITLE)
    throw new UsageError(`--title takes up to ${LONGEST_TITLE} characters. Shorten it.`);
  return title;
}

function parseDate(text: string): string {
  if (isDate(text)) return text;
  throw new UsageError(`--date takes a year, a month and a day, like 2027-01-25, not ${quote(text)}.`);
}

function parseSite(text: string): string {
  const site = siteAddress(text);
  if (site) return site;
  throw new UsageError(
    `--site takes the page's address, like https://example.org/maze/, of up to ${LONGEST_SITE} characters, not ${quote(text)}.`,
  );
}

export function addPrint(program: Command): void {
  const command = program
    .command('print')
    .description('make a PDF of worksheets, or a pack for a class, with an answer key')
    .requiredOption('--out <file>', 'the PDF to write');
  const perPage = oneOf('--per-page', PER_PAGE.map(String));
  const chosen = ['level', 'topic', 'max', 'count', 'code'];
  addMazeOptions(command, MOST_SHEETS)
    .addOption(
      new Option('--maze <file>', 'print the mazes of this file').conflicts([...chosen, 'seed', 'days']),
    )
    .addOption(
      new Option('--class <file>', 'a named sheet for each child in this list').conflicts([
        'maze',
        'count',
        'code',
      ]),
    )
    .option(
      '--group <name=level...>',
      "a level or topic for each group in the list's group column",
      addGroups,
    )
    .option(
      '--name-column <columns...>',
      "the list's name, or its parts in order: by heading, number or letter",
    )
    .option('--group-column <column>', "the list's groups: by heading, number or letter")
    .addOption(
      new Option('--for <backups...>', "each player's tricky sums, from these backups").conflicts([
        ...chosen,
        'rules',
        'size',
        'maze',
        'class',
      ]),
    )
    .option('--only <name>', "with the pack's --seed: this child's sheets again")
    .option(
      '--days <n>',
      'a sheet for each of this many days (default: 1)',
      wholeNumber('--days', 1, MOST_DAYS),
    )
    .option(
      '--order <by>',
      "day: a pile for each day; child: each child's days together",
      oneOf('--order', ORDERS),
      'day',
    )
    .option('--per-page <n>', '1, 2 or 4 sheets on a page', (text) => Number(perPage(text)), 1)
    .option('--title <text>', 'the heading (default: Number Maze)', parseTitle)
    .option('--date <YYYY-MM-DD>', "the first day's date (default: a line to write on)", parseDate)
    .option('--site <url>', 'add QR codes that open each maze on the page at this address', parseSite)
    .option('--key <file>', 'put the answers in a PDF of their own')
    .option('--no-key', 'leave the answers out')
    .option('--lang <code>', LANGUAGES.join(', '), oneOf('--lang', LANGUAGES), 'en')
    .option('--paper <name>', 'a4 or letter', oneOf('--paper', PAPERS), 'a4')
    .addHelpText('after', EXAMPLES)
    .action(async (options: PrintOptions) => (await import('../print/print.ts')).print(options));
}
