import { FlashFailure, type MessageKey } from '../firmware/host/flasher/messages.ts';
import type { Connect } from '../firmware/host/flasher/transport.ts';
import { Failure } from '../shared/text/errors.ts';
import { serialConnection, systemBinding } from './serial-ports.ts';

const INSTALL = 'To install the game, run "number-maze flash".';

/** How the flasher's remedies are typed. */
const HINTS: Partial<Record<MessageKey, string>> = {
  wrongBoard: 'To choose a port, add --port.',
  declined: 'To copy and erase those files, run "number-maze flash --yes".',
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
): Promise<Result> {
  try {
    return await job(serialConnection(await systemBinding(), port));
  } catch (error) {
    if (!(error instanceof FlashFailure)) throw error;
    const hints = new Set(error.messages.flatMap(({ key }) => HINTS[key] ?? []));
    throw new Failure([error.message, ...hints].join('\n'));
  }
}
