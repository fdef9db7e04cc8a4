import type { Command } from 'commander';
import { Failure } from '../../shared/text/errors.ts';
import { quote } from '../../shared/text/quote.ts';
import { oneOf } from '../options.ts';
import { type RecordOptions, addRecordOptions } from '../record-options.ts';
import type { Times } from '../times-text.ts';

const EXAMPLES = `
Examples:
  number-maze times                         a table from the board, for each player
  number-maze times --player AB --factors   one player's, and what each was set with
  number-maze times --format json           one object a line, in seconds
  number-maze times --data saves            from a data folder of the simulator`;

interface Options extends RecordOptions {
  format?: 'text' | 'json';
  player?: string;
  factors?: boolean;
}

function ofPlayer(times: Times, wanted: string, where: string): Times {
  const players = times.players.filter(({ name }) => name === wanted.trim().toUpperCase());
  if (players.length) return { ...times, players };
  const names = times.players.map(({ name }) => name).join(', ');
  throw new Failure(`There is no player ${quote(wanted)} ${where}. Its players are: ${names}.`);
}

export function addTimes(program: Command): void {
  addRecordOptions(program.command('times').description("show a board's best times"))
    .option('--format <name>', 'text (default) or json', oneOf('--format', ['text', 'json']))
    .option('--player <initials>', "only this player's (default: everyone's)")
    .option('--factors', 'show the factors that each best time was set with')
    .addHelpText('after', EXAMPLES)
    .action(async (options: Options) => {
      const { recordKeeper } = await import('../record-keeper.ts');
      const { timesIn, timesJson, timesText } = await import('../times-text.ts');
      const keeper = await recordKeeper(options);
      const all = timesIn((await keeper.read()) ?? '');
      const times = options.player === undefined ? all : ofPlayer(all, options.player, keeper.where);
      if (!times.players.some(({ records }) => records.length))
        console.error(`There are no times ${keeper.where} yet.`);
      const format = options.format === 'json' ? timesJson : timesText;
      for (const line of format(times, options.factors)) console.log(line);
    });
}
