import type { Command } from 'commander';
import { OTHER_PANEL } from '#profile/panels.ts';
import type { Model } from '../../firmware/host/flasher/boards/model.ts';
import type { StoredFile } from '../../firmware/host/flasher/storage-image.ts';
import { boardWith } from '../../firmware/profiles/boards.ts';
import { type FirmwareOptions, addFirmwareOptions, buildOptionsFrom } from '../firmware-options.ts';
import { portOption } from '../record-options.ts';

const EXAMPLES = `
Without --board, it takes whichever board it finds. Records, settings and the unfinished game are kept.
If an update is cut off, run it again.

Examples:
  number-maze flash                      find the board and install the game
  number-maze flash --panel ${OTHER_PANEL}      for a Pico's other display
  number-maze flash --lang fr            in French; give it at every update
  number-maze flash --maze party.txt     start in a maze of your own
  number-maze flash --port /dev/ttyACM0  choose the port yourself`;

interface Options extends FirmwareOptions {
  port?: string;
  yes?: boolean;
}

export function addFlash(program: Command): void {
  addFirmwareOptions(
    program.command('flash').description('install the game on a micro:bit or a Pico over USB'),
  )
    .addOption(portOption())
    .option('--yes', "copy and erase another program's files without asking")
    .addHelpText('after', EXAMPLES)
    .action(async (options: Options) => {
      const { buildFirmware } = await import('../../firmware/host/build.ts');
      const { flash } = await import('../../firmware/host/flasher/flash.ts');
      const { overUsb } = await import('../board-connection.ts');
      const { flashDialogue } = await import('../flash-dialogue.ts');
      const { safetyCopies } = await import('../record-keeper.ts');
      const { wording } = await import('../../firmware/host/flasher/messages.ts');
      const wanted = await buildOptionsFrom(options);
      let edition = '';
      const filesFor = async (model: Model): Promise<StoredFile[]> => {
        const { files, panel, lang } = await buildFirmware({ ...wanted, board: model.name });
        edition = `for the ${model.panels.length > 1 ? `${panel} panel` : model.title}`;
        if (lang !== 'en') edition += `, in the language ${lang}`;
        return files;
      };
      const outcome = await overUsb(
        options.port,
        (connect) => flash(connect, filesFor, safetyCopies(), flashDialogue(options.yes === true)),
        wanted.panel ? boardWith(wanted.panel).name : wanted.board,
      );
      if (outcome === 'installed') console.log(`Number Maze is installed ${edition}, checked and running.`);
      else if (outcome === 'unchanged')
        console.log(`The board already has this game, ${edition}. It is checked and running.`);
      else console.log(wording({ key: outcome }));
    });
}
