/**
 * All that the flasher says. The command line and the page both show these, so none names a flag or a
 * button. A failure gives its cause and its remedy. The page has the same keys in its other languages.
 */
import { BOARD } from '#profile/identity.ts';
import { Failure } from '../../../shared/text/errors.ts';
import { printable } from '../../../shared/text/quote.ts';

export const MESSAGES = {
  found: 'Found a {board} with Espruino {version} on {port}.',
  foreignFiles: "The board holds files that are not the game's: {names}",
  mayErase: 'Copy them to this computer, and erase them from the board?',
  copiedFiles: 'Copied them to {where}',
  putBack: 'Put back the records from an update that was cut off.',
  keptRecords: 'The records were kept. There is a copy in {where}',

  silent:
    "Nothing answers on {port}. If the {board}'s lights glow in turn, it is in its bootloader.\n" +
    'Switch the handheld off, unplug it, and plug it in again without holding the button on the {board}.',
  wrongBoard:
    'The board on {port} is a {found}, and the game needs an Espruino {board} ({needed}). ' +
    'Nothing was changed. Plug in a {board}, or choose its port.',
  oldEspruino:
    'This {board} runs Espruino {found}, and the game needs {needed} or later. Nothing was changed.',
  wrongStorage:
    "This build of Espruino has {found} bytes of Storage, and the game needs the standard build's {needed}. " +
    'Nothing was changed.',
  wrongSize:
    'The game takes {found} bytes of Storage and must take exactly {needed}. Nothing was changed. Make it fit, and try again.',
  declined: 'Nothing was changed.',
  notInstalled: 'The game is not installed on this board. Nothing was changed. Install it first.',
  notAlone: "The board holds files that are not the game's. Nothing was changed. Install the game first.",
  unplugged: 'The board was unplugged, or lost power. Plug it in and try again.',
  stoppedAnswering: 'The board stopped answering. Unplug it, plug it in and try again.',
  boardError: 'The board reported {error}. Unplug it, plug it in and try again.',
  noisy:
    'Data keeps being damaged on its way to or from the board. Close other programs that use the port, or try another cable.',
  keepsChanging: "The board's memory keeps changing while it is read. Let go of the joystick and try again.",
  wornOut:
    "The board's checksum differs from that of the data sent. Try again. If it keeps happening, the {board}'s flash memory may be worn out.",
  gameThrew: 'The game is on the board but did not start: {error}',
  gameSilent: 'The game is on the board but did not start: no sign of it after {seconds} seconds.',
  cannotKeepCopy:
    'Cannot keep a safety copy in {where} ({why}), so nothing was erased. Make room there, or allow writing to it, and try again.',
  owedUnreadable:
    "{where} should hold this board's records from an update that was cut off, but cannot be read. " +
    'Remove it and install the game. If records are missing then, restore the latest safety copy.',

  updateEspruino:
    'To update Espruino, plug the {board} in while holding its button, and let go within a second. ' +
    'Then open https://www.espruino.com/ide and choose Settings, Flasher.',
  installAgain:
    'Unplug the board, plug it in and install the game again. If that fails too, please report this message.',
  recordsAreSafe:
    "The board's records are safe in {where}, and installing the game again from here puts them back.",
};

export type MessageKey = keyof typeof MESSAGES;

export interface Message {
  key: MessageKey;
  /** What fills each {gap}, other than {board}. */
  gaps?: Record<string, string | number>;
}

/** Gaps may hold whatever a board said, so they are made safe to print. */
export function wording({ key, gaps }: Message, words: Record<MessageKey, string> = MESSAGES): string {
  const filling: Message['gaps'] = { board: BOARD.name, ...gaps };
  return words[key].replace(/{(\w+)}/g, (_, gap: string) => printable(String(filling[gap])));
}

export class FlashFailure extends Failure {
  /** The cause first, then any further advice. */
  readonly messages: Message[];

  constructor(...messages: Message[]) {
    super(messages.map((message) => wording(message)).join('\n'));
    this.messages = messages;
  }
}
