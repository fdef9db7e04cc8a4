/** What every command has in common: how it complains, and how it ends. */
import { type Command, CommanderError } from 'commander';
import { Failure, UsageError } from '../shared/text/errors.ts';
import { printableLines, quote } from '../shared/text/quote.ts';
import { fileProblem } from '../shared/files/file-problem.ts';

/** Commander keeps the last value without a word. It stays allowed, since that is how an alias is overridden. */
function sayRepeatedOptions(command: Command): void {
  for (const option of command.options.filter(({ required, variadic }) => required && !variadic)) {
    let earlier: string | undefined;
    command.on(`option:${option.name()}`, (value: string) => {
      if (earlier !== undefined)
        console.error(
          `${option.long} is given more than once: ${quote(value)} takes the place of ${quote(earlier)}.`,
        );
      earlier = value;
    });
  }
}

function onOutputError(error: NodeJS.ErrnoException): never {
  // A reader that has seen enough, such as `head`, is no failure.
  if (error.code === 'EPIPE') process.exit();
  console.error(`Cannot write standard output: ${fileProblem(error)}. The result is not complete.`);
  process.exit(2);
}

/** Runs the command that this process was started with, and sets its exit status. */
export async function runProgram(program: Command): Promise<void> {
  for (const command of [program, ...program.commands]) {
    command.exitOverride().configureOutput({ outputError: (text, write) => write(printableLines(text)) });
    sayRepeatedOptions(command);
  }
  process.stdout.on('error', onOutputError);
  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode && 2;
    else if (error instanceof UsageError || error instanceof Failure) {
      console.error(printableLines(error.message));
      process.exitCode = error instanceof UsageError ? 2 : 1;
    } else throw error;
  }
}
