import { modelsFor } from '../firmware/host/flasher/boards/all.ts';
import { FlashFailure, type MessageKey } from '../firmware/host/flasher/messages.ts';
import type { Connect } from '../firmware/host/flasher/transport.ts';
import type { BoardName } from '../firmware/profiles/boards.ts';
import { Failure } from '../shared/text/errors.ts';
import { serialConnection, systemBinding } from './serial-ports.ts';

const INSTALL = 'To install the game, run "number-maze flash".';

/** How the flasher's remedies are typed. */
const HINTS: Partial<Record<MessageKey, string>> = {
  wrongBoard: 'To choose a port, add --port.',
  declined: 'To copy and erase those files, run "number-maze flash --yes".',
  microbitSilent: INSTALL,
  notInstalled: INSTALL,
  notAlone: INSTALL,
  owedUnreadable: INSTALL,
  installAgain: INSTALL,
  recordsAreSafe: INSTALL,
};

/** Runs one of the flasher's jobs on the board at this port, or else on the one that is plugged in. */
export async function overUsb<Result>(
  port: string | undefined,
  job: (connect: Connect) => Promise<Result>,
  board?: BoardName,
): Promise<Result> {
  try {
    return await job(serialConnection(await systemBinding(), port, modelsFor(board)));
  } catch (error) {
    if (!(error instanceof FlashFailure)) throw error;
    const hints = new Set(error.messages.flatMap(({ key }) => HINTS[key] ?? []));
    throw new Failure([error.message, ...hints].join('\n'));
  }
}
