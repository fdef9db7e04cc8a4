import { Timer, cancel, fire, pending } from '../../common/timers.ts';

export { Timer, cancel };

const Anchor = {
  /** The red LED, which stays off. */
  Pin: 'B2',
  Ms: 3000,
  RenewAfterSeconds: 0.7,
};

let anchoredAt = 0;

/**
 * When Espruino 2v29's queue of hardware timers is empty and a wait is interrupted, it loses track:
 * the timer comes up to 200 ms late, and deep sleep can stay blocked. A task that sets a low pin low
 * keeps the queue in use, and puts all right when it ends. It must run out, as removing one leaks it.
 */
export function anchorTimers(): void {
  const now = getTime();
  if (now - anchoredAt < Anchor.RenewAfterSeconds) return;
  anchoredAt = now;
  global.require('timer').add({ type: 'SET', pin: Anchor.Pin, value: 0, time: Anchor.Ms });
}

export function after(timer: Timer, ms: number, action: () => void): void {
  cancel(timer);
  if (ms) anchorTimers();
  pending[timer] = setTimeout(fire, ms, timer, action);
}
