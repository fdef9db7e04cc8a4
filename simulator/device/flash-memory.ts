export const WORD = 4;

/** Where the log lives between runs. It is opened at its first use in a callback, and closed after it. */
export interface LogStore {
  open(): Uint8Array | undefined;
  close(changed?: Uint8Array): void;
}

/** Unwinds the firmware when the power is cut. */
export class PowerCut extends Error {}

/** The flash that holds a board's log, written word by word so that the power can fail between any two. */
export abstract class FlashMemory {
  readonly flash: Uint8Array;
  wordWrites = 0;
  erases = 0;
  /** Counts down with each word written or page erased. The power is cut at 0. */
  operationsUntilCut = Infinity;
  /** What has been read as text since the last change. */
  protected readonly contents = new Map<string, string | undefined>();
  private operationsWhenOpened: number | undefined;

  constructor(
    size: number,
    private readonly logStore?: LogStore,
  ) {
    this.flash = new Uint8Array(size).fill(0xff);
  }

  /** A copy of the log's bytes. */
  abstract log(): Uint8Array | undefined;

  /** A file of Espruino's Storage. */
  abstract read(name: string): string | undefined;

  /** Puts a log there at no cost. */
  protected abstract placeLog(log: Uint8Array): void;

  closeLogStore(): void {
    if (this.operationsWhenOpened === undefined) return;
    const isChanged = this.wordWrites + this.erases > this.operationsWhenOpened;
    this.operationsWhenOpened = undefined;
    this.logStore?.close(isChanged ? this.log() : undefined);
  }

  protected openLogStore(): void {
    if (!this.logStore || this.operationsWhenOpened !== undefined) return;
    const log = this.logStore.open();
    this.operationsWhenOpened = this.wordWrites + this.erases;
    if (log) this.placeLog(log);
  }

  protected program(start: number, bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length;) {
      do this.flash[start + at] &= bytes[at];
      while (++at < bytes.length && (start + at) % WORD);
      this.wordWrites++;
      this.finishOperation();
    }
  }

  protected erase(start: number, end: number): void {
    this.flash.fill(0xff, start, end);
    this.erases++;
    this.finishOperation();
  }

  private finishOperation(): void {
    this.contents.clear();
    if (--this.operationsUntilCut === 0) throw new PowerCut();
  }
}
