/** Runs work that can wait once the screen has been painted. On a slow tablet a timer alone, or an effect, comes first. */
export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(work)));
}
