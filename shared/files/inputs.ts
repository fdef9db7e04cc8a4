/** The files that this command depends on, and so must not write over. */
import { isSameFile } from './identity.ts';

/** A path, or 0 for standard input, and what to call it. */
const inputs = new Map<string | number, string>();

/** Reading a file does this by itself. `name` goes on from "it would overwrite". */
export function protectInput(file: string | number, name: string): void {
  inputs.set(file, name);
}

/** For a process that runs more than one command. */
export function forgetInputs(): void {
  inputs.clear();
}

export function inputAt(path: string | number): string | undefined {
  return [...inputs].find(([file]) => isSameFile(path, file))?.[1];
}
