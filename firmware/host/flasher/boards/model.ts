import type { Bytes } from '../../../../shared/engine/bytes.ts';
import type { BoardProfile } from '../../../profiles/boards.ts';
import type { BoardConsole } from '../console.ts';
import type { MessageKey } from '../messages.ts';

/** Why a game that has started cannot be played yet. */
export type Hitch = Extract<MessageKey, 'noShield' | 'smartShield'>;

/** A console behind a USB-to-serial chip, whose port stays open while the board restarts and hears nothing. */
export interface SerialLine {
  /** At the usual speed, an install would take a minute. */
  fastBaud: number;
  /** Code that sets the board's end of the line. */
  setUp(baud: number): string;
  /** Code that waits until all that was printed has left the board. */
  drain: string;
  /** From power on until the game has started. */
  startMs: number;
}

/** A kind of board, with all that the flasher does differently for it. */
export interface Model extends BoardProfile {
  /** For people. */
  title: string;
  advice: { ifSilent: MessageKey; toUpdate: MessageKey };
  /** How much of Storage the game's files fill. */
  programSize: number;
  /** The log's name, if it is a file in Storage. */
  logFile?: string;
  serialLine?: SerialLine;
  /** What the game may put in NUMBER_MAZE other than true. */
  hitches: Record<string, Hitch>;
  readLog(console: BoardConsole): Promise<Bytes | undefined>;
  /** Whether `putLog` would have nothing to do. */
  holdsLog(console: BoardConsole, log: Bytes | undefined): Promise<boolean>;
  putLog(console: BoardConsole, log: Bytes | undefined): Promise<void>;
}
