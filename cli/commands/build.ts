import type { Command } from 'commander';
import { Flash } from '#profile/flash-map.ts';
import { OTHER_PANEL } from '#profile/panels.ts';
import { type FirmwareOptions, addFirmwareOptions, buildOptionsFrom } from '../firmware-options.ts';

const EXAMPLES = `
manifest.json gives each file's name in Storage, in the order that they are stored.

Examples:
  number-maze build --out board                   files for Espruino's own tools
  number-maze build --out board --panel ${OTHER_PANEL}   for the other display`;

export function addBuild(program: Command): void {
  addFirmwareOptions(program.command('build').description("write the board's Storage files to a folder"))
    .requiredOption('--out <dir>', 'the folder to write to')
    .addHelpText('after', EXAMPLES)
    .action(async (options: FirmwareOptions & { out: string }) => {
      const { buildFirmware } = await import('../../firmware/host/build.ts');
      const { writeFolder } = await import('../../shared/files/write.ts');
      const { files, code } = await buildFirmware(await buildOptionsFrom(options));
      const manifest = { files: files.map(({ name, path }) => ({ name, path })) };
      writeFolder(options.out, [
        ...files.map(({ path, content }): [string, Buffer] => [path, Buffer.from(content, 'latin1')]),
        ['manifest.json', `${JSON.stringify(manifest)}\n`],
      ]);
      const room = Flash.GameSize - Flash.TrailerSize - code.length;
      console.error(`The game takes ${code.length} bytes, which leaves room for ${room} more.`);
    });
}
