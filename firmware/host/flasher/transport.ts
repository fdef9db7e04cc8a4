import type { Bytes } from '../../../shared/engine/bytes.ts';

/** An open serial connection to a board. */
export interface Transport {
  /** The port's name, for messages. */
  readonly name: string;
  /** Queues the bytes. A failure to send them is told to the listener. */
  send(bytes: Bytes): void;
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
