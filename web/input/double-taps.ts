import { watchRestingHands } from './resting-hand.ts';

const GUARD_MS = 450;
/** A small child's second tap lands about this near the first. */
const NEAR_PX = 48;

let last: PointerEvent | undefined;
let guarded: { tap: PointerEvent; until: number } | undefined;

/** A new screen must not take the second half of the double tap that opened it. */
export function guardNewScreen(): void {
  const now = performance.now();
  if (last && now - last.timeStamp < GUARD_MS) guarded = { tap: last, until: now + GUARD_MS };
}

export function watchDoubleTaps(): void {
  let isIgnoring = false;
  const handle = (event: MouseEvent): void => {
    if (event.type === 'pointerdown') {
      const { tap, until = 0 } = guarded ?? {};
      isIgnoring = performance.now() < until && Math.hypot(event.x - tap!.x, event.y - tap!.y) < NEAR_PX;
    }
    // A click with no pointer is a key's, or a screen reader's.
    if (event.type === 'click' && !event.detail) return;
    if (isIgnoring) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event instanceof PointerEvent) last = event;
  };
  for (const type of ['pointerdown', 'pointerup', 'click'] as const) addEventListener(type, handle, true);
  watchRestingHands();
}
