/** Each can be pending once: setting it again replaces it. */
export const enum Timer {
  Tick,
  Refusal,
  Repeat,
  Sound,
  Work,
  Idle,
  Panel,
  Sweep,
  Save,
}

export const pending: number[] = [];

// Espruino gives a finished timer's id to the next one, so a stale id must never be cleared.
export function fire(timer: Timer, action: () => void): void {
  pending[timer] = 0;
  action();
}

export function cancel(timer: Timer): void {
  if (pending[timer]) clearTimeout(pending[timer]);
  pending[timer] = 0;
}
