import { Poll } from '../../../firmware/profiles/microbit/poll-state.ts';
import type { ShieldKind, ButtonName } from '../hardware.ts';
import type { Scheduler } from '../scheduler.ts';

/** In the order of the shift register's bits. */
const BUTTONS: ButtonName[] = ['left', 'up', 'down', 'right', 'fire', 'back', 'menu'];
const CONTROLLER_BITS = { st7735: 0x20, ili9163c: 0x40, inverted: 0x60 };
const TURNED_BIT = 0x10;
const READINGS_KEPT = 4;

/**
 * The shield's shift register, and a stand-in for the machine code that reads it. Its timer and the
 * game's interval tick only while they have something to find, so an idle board costs the host nothing.
 */
export class Buttons {
  private closed = 0;
  private task: { state: Uint8Array; ms: number } | undefined;
  private interval: { run: () => void; ms: number } | undefined;
  private isReading = false;

  constructor(
    private shield: ShieldKind,
    private readonly scheduler: Scheduler,
  ) {}

  /** Buttons that are held stay held. */
  stop(): void {
    this.task = this.interval = undefined;
    this.isReading = false;
  }

  plugInto(shield: ShieldKind): void {
    this.shield = shield;
    this.readSoon();
  }

  set(name: ButtonName, isClosed: boolean): void {
    const bit = 1 << BUTTONS.indexOf(name);
    this.closed = isClosed ? this.closed | bit : this.closed & ~bit;
    this.readSoon();
  }

  pollEvery(ms: number, state: Uint8Array): void {
    this.task = { state, ms };
    this.readSoon();
  }

  setInterval(run: () => void, ms: number): void {
    this.interval = { run, ms };
  }

  /** Returns whether anything was queued. */
  poll(state: Uint8Array): boolean {
    const { shield } = this;
    const isPlain = typeof shield !== 'string';
    state.set(
      isPlain
        ? [CONTROLLER_BITS[shield.controller] | (shield.isTurned ? TURNED_BIT : 0), ~this.closed]
        : Array<number>(2).fill(shield === 'smart' ? 0xff : 0),
      Poll.Answer,
    );
    const down = isPlain ? this.closed : shield === 'none' ? Poll.ShieldGone : 0;
    const readings = state.subarray(Poll.Held, Poll.Held + READINGS_KEPT);
    const pressed = readings.reduce((bits, earlier) => bits & ~earlier, down);
    readings.copyWithin(1, 0)[0] = down;
    if (!pressed) return false;
    state[Poll.Queue + state[Poll.Head]] = pressed;
    state[Poll.Head] = (state[Poll.Head] + 1) % Poll.QueueSize;
    return true;
  }

  private atNextTick(ms: number, run: () => void): void {
    this.scheduler.set(ms - (this.scheduler.now % ms), run);
  }

  private readSoon(): void {
    const { task } = this;
    if (!task || this.isReading) return;
    this.isReading = true;
    this.atNextTick(task.ms, () => {
      this.isReading = false;
      if (this.poll(task.state) && this.interval) this.atNextTick(this.interval.ms, this.interval.run);
      const readings = task.state.subarray(Poll.Held, Poll.Held + READINGS_KEPT);
      if (readings.some((reading) => reading !== readings[0])) this.readSoon();
    });
  }
}
