import type { Command } from 'commander';
import { inputName } from '../../shared/files/read.ts';
import { type RecordOptions, addRecordOptions } from '../record-options.ts';

const EXAMPLES = `
All players' records are replaced, and are first copied to a file on this computer.

Examples:
  number-maze restore records.json                to the board
  number-maze restore records.json --data saves   to a data folder of the simulator`;

export function addRestore(program: Command): void {
  addRecordOptions(program.command('restore').description("replace a board's records with those of a backup"))
    .argument('<file>', 'a file made by backup, or - for standard input')
    .addHelpText('after', EXAMPLES)
    .action(async (file: string, options: RecordOptions) => {
      const { readBackup, sayPlayers } = await import('../backup-file.ts');
      const { recordKeeper } = await import('../record-keeper.ts');
      const log = await readBackup(file);
      const keeper = await recordKeeper(options);
      await keeper.replace(log);
      console.log(`The records ${keeper.where} are now those of ${inputName(file)}`);
      sayPlayers(log);
    });
}
