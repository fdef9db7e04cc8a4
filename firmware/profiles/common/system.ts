const WATCHDOG_SECONDS = 20;

/**
 * Closures that refer to their own scope are not freed by counting, and Espruino would leave them until
 * memory ran out, perhaps in the middle of a move. This takes 6 ms.
 */
export function collectGarbage(): void {
  process.memory();
}

export function randomSeed(): number {
  return E.hwRand() & 0x3fffffff;
}

export function startWatchdog(): void {
  E.enableWatchdog(WATCHDOG_SECONDS);
}
