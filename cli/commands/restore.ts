import type { Command } from 'commander';
import { inputName } from '../../shared/files/read.ts';
import { type RecordOptions, addRecordOptions } from '../record-options.ts';

const EXAMPLES = `
All players' records are replaced, and are first copied to a file on this computer.

Examples:
  number-maze restore records.json                to the board
  number-maze restore records.json --data saves   to a data folder of the simulator
  number-maze restore page.json --player Ann      one of the children in a backup of the page`;

export function addRestore(program: Command): void {
  addRecordOptions(program.command('restore').description("replace a board's records with those of a backup"))
    .argument('<file>', 'a file made by backup or by the page, or - for standard input')
    .option(
      '--player <name>',
      "a child of the page's backup; repeat it for up to four (default: all)",
      (name: string, names?: string[]) => [...(names ?? []), name],
    )
    .addHelpText('after', EXAMPLES)
    .action(async (file: string, { player, ...options }: RecordOptions & { player?: string[] }) => {
      const { logToRestore } = await import('../log-to-restore.ts');
      const { recordKeeper } = await import('../record-keeper.ts');
      const { log, report } = await logToRestore(file, player);
      const keeper = await recordKeeper(options);
      await keeper.replace(log);
      console.log(`The records ${keeper.where} are now those of ${inputName(file)}`);
      report();
    });
}
