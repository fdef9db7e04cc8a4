import { UsageError } from '../text/errors.ts';
import { quote } from '../text/quote.ts';
import { type MadeMaze, mazeOfCode } from './make-maze.ts';
import { refusalText } from './refusal-text.ts';
import { isRefusal } from './refusal.ts';

/** The maze of a code as typed, or an error that says what is wrong with it. */
export function mazeFromCode(text: string): MadeMaze {
  const made = mazeOfCode(text);
  if (isRefusal(made)) throw new UsageError(`Cannot use the code ${quote(text)}: ${refusalText(made)}`);
  return made;
}
