import type { Bytes } from '../../../shared/engine/bytes.ts';
import type { Model } from './boards/model.ts';

/** Espruino's own speed, at which a port is opened. A board with USB of its own ignores it. */
export const USUAL_BAUD = 9600;

/** An open serial connection to a board. */
export interface Transport {
  /** The port's name, for messages. */
  readonly name: string;
  /** What may be at its other end, going by its USB id and by what was asked for. */
  readonly models: Model[];
  /** Queues the bytes. A failure to send them is told to the listener. */
  send(bytes: Bytes): void;
  /** A failure is told to the listener. */
  setBaud(baud: number): Promise<void>;
  /** Never fails: a port that cannot be closed has gone, and the work's own result matters more. */
  close(): Promise<void>;
}

export interface TransportListener {
  received(bytes: Bytes): void;
  /** The board was unplugged, or the port failed. */
  lost(): void;
}

/** Opens the board's port, or fails with the cause and its remedy. */
export type Connect = (listener: TransportListener) => Promise<Transport>;
