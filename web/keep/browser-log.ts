import { Flash } from '#profile/flash-map.ts';
import type { Bytes } from '../../shared/engine/bytes.ts';
import { bytesOf, crc32, stringOf } from '../../shared/text/latin1.ts';
import { mergeLogs } from '../../shared/backups/merge-logs.ts';
import type { LogStore } from '../../simulator/device/storage.ts';
import { type LogFacts, factsOf } from './log-facts.ts';
import { Shelf } from './shelf.ts';

interface StoredLog {
  /** In base64. */
  log: string;
  /** The checksum of the log that this one was made from. */
  parent: number;
}

/** Keeps the device's log in the browser, byte for byte as on a board. Tabs add to each other's records. */
export class BrowserLog implements LogStore {
  private readonly shelf = new Shelf<StoredLog>('log', ({ log = '' }) => atob(log).length === Flash.LogSize);
  private decoded: { from: StoredLog; bytes: Uint8Array } | undefined;
  private written: StoredLog | undefined;
  private known: { from: StoredLog | undefined; facts: LogFacts } | undefined;
  private hasAsked = false;

  constructor() {
    addEventListener('storage', ({ key, newValue }) => {
      if (key === this.shelf.key) this.mendRace(this.shelf.parse(newValue));
    });
  }

  get isKept(): boolean {
    return this.shelf.isKept;
  }

  read(): Bytes | undefined {
    const stored = this.shelf.read();
    return stored && atob(stored.log);
  }

  /** Worked out once for each state of the log, since every paint asks. */
  facts(): LogFacts {
    const from = this.shelf.read();
    if (!this.known || this.known.from !== from) this.known = { from, facts: factsOf(this.read()) };
    return this.known.facts;
  }

  write(log: Bytes): void {
    this.written = { log: btoa(log), parent: crc32(this.read() ?? '') };
    this.shelf.write(this.written);
  }

  /** Without this, a browser may erase the records when it is short of room, and Safari after a week away. */
  askToLast(): void {
    if (!this.written || this.hasAsked) return;
    this.hasAsked = true;
    navigator.storage?.persist().catch(() => undefined);
  }

  /** Adds a backup's records to those that are here. */
  restore(backup: Bytes): void {
    const log = mergeLogs(backup, this.read())!;
    this.shelf.allowOverwriting();
    this.write(log);
  }

  open(): Uint8Array | undefined {
    const from = this.shelf.read();
    if (from !== this.decoded?.from) this.decoded = from && { from, bytes: bytesOf(atob(from.log)) };
    return this.decoded?.bytes;
  }

  close(changed?: Uint8Array): void {
    if (changed) this.write(stringOf(changed));
  }

  /** localStorage has no lock. Two logs with one parent were written at the same moment, and one was lost. */
  private mendRace(theirs: StoredLog | undefined): void {
    const ours = this.written;
    if (!theirs || theirs.parent !== ours?.parent || theirs.log === ours.log) return;
    // In one order, so that both tabs come to the same log.
    const [first, second] = [ours.log, theirs.log].sort().map(atob);
    this.write(mergeLogs(first, second)!);
  }
}
