import type { Command } from 'commander';
import { Failure } from '../../shared/text/errors.ts';
import { type RecordOptions, addRecordOptions } from '../record-options.ts';

const EXAMPLES = `
It holds every player. It writes over an earlier backup or an empty file, and over nothing else.

Examples:
  number-maze backup records.json                from the board
  number-maze backup records.json --data saves   from a data folder of the simulator`;

export function addBackup(program: Command): void {
  addRecordOptions(
    program.command('backup').description("save a board's records, settings and game in a file"),
  )
    .argument('<file>', 'the backup to write, or - for standard output')
    .addHelpText('after', EXAMPLES)
    .action(async (file: string, options: RecordOptions) => {
      const { checkBackupPlace, sayPlayers, writeBackup } = await import('../backup-file.ts');
      const { recordKeeper } = await import('../record-keeper.ts');
      const { isStandardOutput, outputName } = await import('../../shared/files/write.ts');
      const keeper = await recordKeeper(options);
      checkBackupPlace(file);
      const log = await keeper.read();
      if (!log)
        throw new Failure(`There is nothing to back up ${keeper.where}: the game has not been played there.`);
      await writeBackup(file, log, keeper.copies);
      const say = isStandardOutput(file) ? console.error : console.log;
      say(`Saved the records ${keeper.where} to ${outputName(file)}`);
      sayPlayers(log);
    });
}
