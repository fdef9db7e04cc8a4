import type { LogStore } from './device/flash-memory.ts';

type Log = Uint8Array | undefined;

const copyOf = (log: Log): Log => log && Uint8Array.from(log);

function sameLog(a: Log, b: Log): boolean {
  return a && b ? a.length === b.length && a.every((byte, at) => byte === b[at]) : a === b;
}

/** A device's log: in memory, or in a folder where another copy of the simulator may change it. */
export class TrackedLog implements LogStore {
  /** Told of changes that this device did not make, which a replay must be given too. */
  onOutsideChange: ((log: Log) => void) | undefined;

  constructor(
    private known: Log,
    public folder?: LogStore,
  ) {}

  open(): Log {
    if (this.folder) {
      const log = copyOf(this.folder.open());
      const isSame = sameLog(log, this.known);
      this.known = log;
      if (!isSame) this.onOutsideChange?.(log);
    }
    return copyOf(this.known);
  }

  close(changed?: Uint8Array): void {
    this.known = copyOf(changed) ?? this.known;
    this.folder?.close(changed);
  }

  /** A folder has the last word: its next `open` undoes this. */
  replace(log: Log): void {
    this.known = log;
  }
}
