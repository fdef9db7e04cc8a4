import { Log } from '../../shared/saves/log.ts';
import { bytesOf, stringOf } from '../../shared/text/latin1.ts';
import type { LogStore } from '../../simulator/device/storage.ts';
import { Shelf } from '../storage/shelf.ts';

/** The log is in base64. */
const [own, released] = ['handheld-log', 'log'].map((name) => new Shelf<{ log: string }>(name));

/** The virtual board's log, byte for byte as on a board. It starts as the one that the first release kept. */
export class BrowserLog implements LogStore {
  private known: { text: string; bytes: Uint8Array } | undefined;

  /** An unchanged log is the same object. Another tab may have written, so it looks afresh. */
  open(): Uint8Array | undefined {
    const text = (own.get() ?? released.get())?.log;
    try {
      if (text && text !== this.known?.text) this.known = { text, bytes: bytesOf(atob(text)) };
    } catch {
      return undefined;
    }
    return this.known?.bytes.length === Log.Size ? this.known.bytes : undefined;
  }

  close(changed?: Uint8Array): void {
    if (changed) own.set({ log: btoa(stringOf(changed)) });
  }
}
