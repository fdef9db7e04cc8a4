import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LISTING, MACHINE_CODE } from '../../firmware/profiles/microbit/machine-code.ts';
import { scratchFolder } from '../support/cli.ts';

const hasAssembler = spawnSync('arm-none-eabi-as', ['--version']).status === 0;

test.runIf(hasAssembler)("the machine code's halfwords are what its assembly says", () => {
  const cwd = scratchFolder();
  const input = `.syntax unified\n.thumb\n.cpu cortex-m4\n${LISTING.replace(/^ {2}([\da-f]{4} ){1,2}/gm, '')}`;
  execFileSync('arm-none-eabi-as', ['-o', 'code.o'], { cwd, input });
  execFileSync('arm-none-eabi-objcopy', ['-O', 'binary', 'code.o', 'code.bin'], { cwd });
  expect(readFileSync(join(cwd, 'code.bin'), 'latin1')).toBe(MACHINE_CODE);
});
