import type { Command } from 'commander';
import type { Firmware } from '../../firmware/host/assemble.ts';
import { readyMadeFirmware } from '../../firmware/host/ready-made.ts';
import { UsageError } from '../../shared/text/errors.ts';
import { quote } from '../../shared/text/quote.ts';
import type { PlayOptions } from '../../simulator/play/play.ts';
import { LARGEST_SEED } from '../../simulator/script/script.ts';
import { type FirmwareOptions, addFirmwareOptions, buildOptionsFrom } from '../firmware-options.ts';
import { oneOf, wholeNumber } from '../options.ts';

const DISPLAYS = ['auto', 'text', 'kitty', 'sixel', 'iterm'] as const;

const EXAMPLES = `
Keys:
  Arrows, WASD or hjkl move. Enter or Space is fire. Q quits.
  V switches between text and pixels, I shows what the device would pay,
  P saves a screenshot, B switches the device off and on,
  T adds a test of the screen to the recording.
  On a micro:bit, fire is A, Backspace or X is B, and M is the menu button.
  Where the game asks for a code or initials, type or paste them. Ctrl-C quits there.

Examples:
  number-maze                            play
  number-maze play --topic table-7       start in a new maze of the 7 times table
  number-maze play --lang es             play in Spanish
  number-maze play --board microbit      play on the micro:bit's small screen
  number-maze play --maze mine.txt       play a maze of your own
  number-maze play --record bug.script   keep the session, for "run"
  number-maze play --watch               rebuild when the firmware changes`;

/** As the default command, `play` would be handed a mistyped one, and complain of its options. */
function refuseUnknownCommand(program: Command): void {
  const [word = 'play'] = program.args;
  const names = program.commands.map((command) => command.name());
  if (word.startsWith('-') || names.includes(word)) return;
  throw new UsageError(`${quote(word)} is not a command. Use ${names.join(', ')} or --help.`);
}

export function addPlay(program: Command): void {
  program.hook('preSubcommand', refuseUnknownCommand);
  const command = program
    .command('play', { isDefault: true })
    .description('play in this terminal (the default)');
  addFirmwareOptions(command)
    .option('--display <kind>', DISPLAYS.join(', '), oneOf('--display', DISPLAYS), 'auto')
    .option(
      '--seed <n>',
      "the device's source of chance (default: random)",
      wholeNumber('--seed', 0, LARGEST_SEED),
    )
    .option('--data <dir>', "folder for the device's records (default: your data folder)")
    .option('--record <file>', 'write the session as a script that "run" replays')
    .option('--watch', 'rebuild when a source changes, and return to the same place')
    .allowExcessArguments()
    .addHelpText('after', EXAMPLES)
    .action(async (options: FirmwareOptions & PlayOptions & { watch?: boolean }) => {
      if (command.args.length)
        throw new UsageError(
          `play does not take ${quote(command.args[0])}. For a maze file, use --maze FILE.`,
        );
      const build = await buildOptionsFrom(options, options.seed);
      const { requireTerminal } = await import('../../simulator/terminal/tty.ts');
      requireTerminal();
      const { play } = await import('../../simulator/play/play.ts');
      if (!options.watch) return play(readyMadeFirmware(build), build, options);
      const { buildFirmware } = await import('../../firmware/host/build.ts');
      const rebuild = (): Promise<Firmware> => buildFirmware(build);
      await play(await rebuild(), build, { ...options, rebuild });
    });
}
