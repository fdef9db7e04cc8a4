import type { Bytes } from '../../../shared/engine/bytes.ts';
import type { Model } from './boards/model.ts';
import { FlashFailure } from './messages.ts';
import { type Connect, type Transport, USUAL_BAUD } from './transport.ts';

/** Well above the longest reply, so that a program that prints without end costs no memory. */
const KEPT_CHARACTERS = 16_384;

/**
 * Text to and from a board. A wait ends as soon as its reply comes. Its timer is only a limit, since a
 * browser runs the timers of a hidden tab as seldom as once a minute.
 */
export class Link {
  baud = USUAL_BAUD;
  private transport!: Transport;
  private received = '';
  private isLost = false;
  private onChange = (): void => {};

  private constructor() {}

  static async open(connect: Connect): Promise<Link> {
    const link = new Link();
    link.transport = await connect({
      received(bytes) {
        link.received = (link.received + bytes).slice(-KEPT_CHARACTERS);
        link.onChange();
      },
      lost() {
        link.isLost = true;
        link.onChange();
      },
    });
    return link;
  }

  get name(): string {
    return this.transport.name;
  }

  get models(): Model[] {
    return this.transport.models;
  }

  async setBaud(baud: number): Promise<void> {
    if (baud !== this.baud && !this.isLost) await this.transport.setBaud(baud);
    this.baud = baud;
  }

  close(): Promise<void> {
    return this.transport.close();
  }

  send(bytes: Bytes): void {
    if (!this.isLost) this.transport.send(bytes);
  }

  forget(): void {
    this.received = '';
  }

  /** A match in what has come since the last `forget`, or undefined once the time is up. */
  waitFor(pattern: RegExp, limitMs: number): Promise<RegExpExecArray | undefined> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => resolve(undefined), limitMs);
      this.onChange = () => {
        const match = pattern.exec(this.received);
        if (!match && !this.isLost) return;
        clearTimeout(timer);
        if (match) resolve(match);
        else reject(new FlashFailure({ key: 'unplugged' }));
      };
      this.onChange();
    });
  }
}
