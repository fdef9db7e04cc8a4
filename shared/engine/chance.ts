/**
 * A Lehmer generator whose products stay under 2^31: past that Espruino falls back to slow software
 * floating point. Maze codes depend on these numbers, so they never change.
 */
export const enum Lehmer {
  Multiplier = 1021,
  Modulus = 2097143,
}

/** Returns a function that draws a whole number below its argument. */
export function chanceFrom(seed: number): (below: number) => number {
  let state = (seed % (Lehmer.Modulus - 1)) + 1;
  const draw = (below: number): number => (state = (state * Lehmer.Multiplier) % Lehmer.Modulus) % below;
  // Neighbouring seeds start with related draws.
  draw(1);
  draw(1);
  return draw;
}
