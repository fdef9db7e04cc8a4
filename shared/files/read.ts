/** The one way to read a file: never past a limit. */
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { UsageError } from '../text/errors.ts';
import { printable } from '../text/quote.ts';
import { fileProblem } from './file-problem.ts';
import { protectInput } from './inputs.ts';

export function inputName(pathOrDash: string): string {
  return pathOrDash === '-' ? 'standard input' : printable(pathOrDash);
}

function overLimit(limitBytes: number): string {
  return `it is larger than the limit of ${Number((limitBytes / 2 ** 20).toPrecision(2))} MB`;
}

/**
 * The text of a file that the user named, which no output may then overwrite.
 * A pipe is waited for, as in `solve <(generate)`, and Ctrl-C ends the wait.
 */
export async function readInput(pathOrDash: string, limitBytes: number): Promise<string> {
  const name = inputName(pathOrDash);
  const { decodeText } = await import('../text/decode-text.ts');
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of pathOrDash === '-' ? process.stdin : createReadStream(pathOrDash)) {
      length += chunk.length;
      if (length > limitBytes) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw new UsageError(`Cannot read ${name}: ${fileProblem(error)}. Check the path.`);
  }
  if (length > limitBytes)
    throw new UsageError(`Cannot read ${name}: ${overLimit(limitBytes)}. Check that it is the right file.`);
  protectInput(pathOrDash === '-' ? 0 : pathOrDash, `the input, ${name}`);
  return decodeText(Buffer.concat(chunks));
}

/**
 * For a file that the user did not name, or that is about to be replaced: a pipe or a device is refused
 * unopened. The caller words the error, with `fileProblem`.
 */
export function readPlainFile(path: string, limitBytes: number): Buffer {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error('it is not a plain file');
  if (stats.size > limitBytes) throw new Error(overLimit(limitBytes));
  return readFileSync(path);
}
