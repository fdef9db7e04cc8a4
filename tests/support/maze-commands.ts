import { Command } from 'commander';
import { vi } from 'vitest';
import { addGenerate } from '../../cli/commands/generate.ts';
import { addPrint } from '../../cli/commands/print.ts';
import { addSolve } from '../../cli/commands/solve.ts';
import { forgetInputs } from '../../shared/files/inputs.ts';

/** Runs `generate`, `solve` or `print` in this process, which is far quicker than starting one. */
export async function mazeCommand(...args) {
  const result = { stdout: '', stderr: '', error: undefined };
  forgetInputs();
  const program = new Command().exitOverride().configureOutput({ writeErr() {} });
  for (const add of [addGenerate, addSolve, addPrint]) add(program);
  vi.spyOn(console, 'log').mockImplementation((line) => (result.stdout += `${line}\n`));
  vi.spyOn(console, 'error').mockImplementation((line) => (result.stderr += `${line}\n`));
  vi.spyOn(process.stdout, 'write').mockImplementation((text, done) => {
    result.stdout += text;
    done();
    return true;
  });
  await program.parseAsync(args, { from: 'user' }).catch((error) => (result.error = error));
  vi.restoreAllMocks();
  return result;
}

export function jsonLines(text) {
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export async function generated(...args) {
  const { stdout, error } = await mazeCommand('generate', '--format', 'json', ...args);
  if (error) throw error;
  return jsonLines(stdout);
}
