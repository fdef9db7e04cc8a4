import type { Command } from 'commander';
import { UsageError } from '../../shared/text/errors.ts';
import { inputName, readInput } from '../../shared/files/read.ts';
import type { RunFileOptions } from '../../simulator/script/run-file.ts';
import { LARGEST_SEED } from '../../simulator/script/script.ts';
import { type FirmwareOptions, addFirmwareOptions, buildOptionsFrom } from '../firmware-options.ts';
import { wholeNumber } from '../options.ts';

const LARGEST_SCRIPT = 4 * 2 ** 20;

const EXAMPLES = `
A script has one action a line, and # starts a comment:
  version 4                  first, to start at Play; without it, Menu is chosen for you
  tap up                     or down, left, right, fire; on a micro:bit also a, b, menu
  press fire, release fire   one edge
  wait 30000                 milliseconds of device time
  power                      switch off and on
  screen                     print the display as text
  shot FILE.png              save the panel's pixels
  expect text "New game"     or: expect no text "...", expect picture FILE.png
Options take the place of the seed, board, panel, language, maze and log in a recording.

Examples:
  echo screen | number-maze run -
  number-maze run bug.script --gif bug.gif --report costs.json`;

export function addRun(program: Command): void {
  const command = program
    .command('run')
    .description('play a script or a recording, with no terminal')
    .argument('<script>', 'the file, or - for standard input');
  addFirmwareOptions(command)
    .option(
      '--seed <n>',
      "the device's source of chance (default: 0)",
      wholeNumber('--seed', 0, LARGEST_SEED),
    )
    .option('--data <dir>', "folder for the device's records (default: a blank device)")
    .option('--gif <file>', 'save the run as an animation')
    .option('--report <file>', 'save what the device would pay, as JSON')
    .addHelpText('after', EXAMPLES)
    .action(async (path: string, options: FirmwareOptions & RunFileOptions) => {
      if (path === '-' && options.maze === '-')
        throw new UsageError('The script and the maze cannot both be standard input. Put one in a file.');
      const text = await readInput(path, LARGEST_SCRIPT);
      const { parseScript } = await import('../../simulator/script/parse.ts');
      const { runFile } = await import('../../simulator/script/run-file.ts');
      const script = parseScript(text, inputName(path));
      const build = await buildOptionsFrom(options, options.seed ?? script.setup.seed ?? 0);
      // From the sources, so that a script tests a change with no build in between.
      const { buildUncheckedFirmware } = await import('../../firmware/host/build.ts');
      await runFile(script, inputName(path), build, { ...options, build: buildUncheckedFirmware });
    });
}
