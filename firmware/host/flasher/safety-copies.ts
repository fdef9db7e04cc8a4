import type { Bytes } from '../../../shared/engine/bytes.ts';

/**
 * Where the host keeps whatever is about to be erased. A copy must outlast a crash by the time its
 * promise resolves. Failures are the messages `cannotKeepCopy` and `owedUnreadable`.
 */
export interface SafetyCopies {
  /** Keeps a backup, beside all earlier ones. Returns where a person will find it. */
  keepLog(log: Bytes, label: string): Promise<string>;
  /** Keeps all of Storage, when it holds another program. Returns where a person will find it. */
  keepStorage(storage: Bytes, serial: string): Promise<string>;
  /** Notes that the board with this serial number is owed this log, until `settle`. */
  owe(serial: string, log: Bytes): Promise<void>;
  owed(serial: string): Promise<Bytes | undefined>;
  settle(serial: string): Promise<void>;
}

/** Safe in a file name on any system, whatever the board said. */
export function plainName(text: string): string {
  return text.replace(/[^\w.-]/g, '_');
}

/** Such as "2026-03-01T091500Z-label", so that copies sort by their time. */
export function datedName(label: string, time: Date): string {
  return `${time.toISOString().replace(/:|\.\d+/g, '')}-${plainName(label)}`;
}
