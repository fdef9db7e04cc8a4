import { type Command, Option } from 'commander';
import { PAPERS } from '../../shared/packs/layout.ts';
import { UsageError } from '../../shared/text/errors.ts';
import { quote } from '../../shared/text/quote.ts';
import { LANGUAGES } from '../../words/languages.ts';
import { oneOf } from '../options.ts';
import type { ProgressOptions } from '../progress-report.ts';
import { parseTitle } from './print.ts';

const EXAMPLES = `
With no backup, --data or --port, it reads the simulator's own data.

Examples:
  number-maze progress                              the players of this computer
  number-maze progress backups --out class.pdf      a heat map of every backup in a folder
  number-maze progress a.json b.json --format csv   a row for each player
  number-maze progress --port /dev/ttyACM0          the players of a handheld`;

function parseRegion(text: string): string {
  const region = text.trim().toUpperCase();
  const names = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
  if (/^[A-Z]{2}$/.test(region) && names.of(region)) return region;
  throw new UsageError(
    `${quote(text)} is not a region. For --region, give a country's two letters, such as MX.`,
  );
}

export function addProgress(program: Command): void {
  program
    .command('progress')
    .description("show each player's games, stars, times and steps, and what to practise next")
    .argument('[backups...]', 'files made by backup, or folders of them')
    .addOption(new Option('--data <dir>', "the simulator's data folder").conflicts('port'))
    .option('--port <path>', "a board's serial port")
    .option('--format <name>', 'text (default), json or csv', oneOf('--format', ['text', 'json', 'csv']))
    .option('--out <file>', 'write a one-page PDF with a heat map, or a .csv, .json or .txt file')
    .option('--lang <code>', LANGUAGES.join(', '), oneOf('--lang', LANGUAGES), 'en')
    .option('--region <code>', "such as MX or ES, for the CSV's separator and the divide sign", parseRegion)
    .option('--paper <name>', 'a4 or letter', oneOf('--paper', PAPERS), 'a4')
    .option('--title <text>', "the PDF's heading", parseTitle)
    .addHelpText('after', EXAMPLES)
    .action(async (backups: string[], options: ProgressOptions) => {
      const { reportProgress } = await import('../progress-report.ts');
      await reportProgress(backups, options);
    });
}
