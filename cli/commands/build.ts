import type { Command } from 'commander';
import { OTHER_PANEL } from '#profile/panels.ts';
import type { StoredFile } from '../../firmware/host/flasher/storage-image.ts';
import { boardWith } from '../../firmware/profiles/boards.ts';
import { UsageError } from '../../shared/text/errors.ts';
import { type FirmwareOptions, addFirmwareOptions, buildOptionsFrom } from '../firmware-options.ts';

const HEX_NAME = 'number-maze.hex';

const EXAMPLES = `
manifest.json gives each file's name in Storage, in the order that they are stored.

Examples:
  number-maze build --out board                   files for Espruino's own tools
  number-maze build --out board --panel ${OTHER_PANEL}   for a Pico's other display
  number-maze build --out board --board microbit --firmware espruino_2v29_microbit2.hex
                                                  one file to drag onto each micro:bit of a class`;

interface Options extends FirmwareOptions {
  out: string;
  firmware?: string;
}

async function hexFrom(path: string, board: string, files: StoredFile[]): Promise<string> {
  const { HEX_BOARD, LARGEST_HEX_BYTES, hexWithGame } =
    await import('../../firmware/host/flasher/boards/microbit-hex.ts');
  const { inputName, readInput } = await import('../../shared/files/read.ts');
  if (board !== HEX_BOARD)
    throw new UsageError(`--firmware is only for a micro:bit. Add --board ${HEX_BOARD}.`);
  return hexWithGame(await readInput(path, LARGEST_HEX_BYTES), inputName(path), files);
}

export function addBuild(program: Command): void {
  addFirmwareOptions(program.command('build').description("write the board's Storage files to a folder"))
    .requiredOption('--out <dir>', 'the folder to write to')
    .option(
      '--firmware <hex>',
      `your download of Espruino for the micro:bit V2: also write ${HEX_NAME}, with the game in it`,
    )
    .addHelpText('after', EXAMPLES)
    .action(async (options: Options) => {
      const { buildFirmware } = await import('../../firmware/host/build.ts');
      const { codeRoomOn } = await import('../../firmware/host/storage-files.ts');
      const { writeFolder } = await import('../../shared/files/write.ts');
      const { files, code, panel } = await buildFirmware(await buildOptionsFrom(options));
      const board = boardWith(panel);
      const manifest = { files: files.map(({ name, path }) => ({ name, path })) };
      const written = files.map(({ path, content }): [string, Buffer | string] => [
        path,
        Buffer.from(content, 'latin1'),
      ]);
      written.push(['manifest.json', `${JSON.stringify(manifest)}\n`]);
      if (options.firmware !== undefined)
        written.push([HEX_NAME, await hexFrom(options.firmware, board.name, files)]);
      writeFolder(options.out, written);
      console.error(
        `The game takes ${code.length} bytes, which leaves room for ${codeRoomOn(board) - code.length} more.`,
      );
      if (options.firmware === undefined) return;
      console.error(
        `Drag ${HEX_NAME} onto each micro:bit's drive. That erases everything on it, records included.\n` +
          'To update a micro:bit and keep its records, use "number-maze flash".',
      );
    });
}
