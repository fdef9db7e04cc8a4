/** A finger that has gone further than this was no tap. */
const TAP_PX = 16;

/** A browser gives no click for a tap while another finger or a hand rests on the screen, so the page gives it. */
export function watchRestingHands(): void {
  let pressed: PointerEvent | undefined;
  addEventListener('pointerdown', (event) => {
    pressed = event.pointerType === 'touch' && !event.isPrimary ? event : undefined;
  });
  addEventListener('pointerup', ({ pointerId, x, y, target }) => {
    const control = (target as Element).closest<HTMLElement>('button, a[href], summary, label');
    if (!control || pointerId !== pressed?.pointerId) return;
    if (Math.hypot(x - pressed.x, y - pressed.y) > TAP_PX) return;
    // A browser that does give a click of its own must not press the control twice.
    (target as HTMLElement).addEventListener('touchend', (end) => end.cancelable && end.preventDefault(), {
      once: true,
    });
    control.click();
  });
}
