/** Only a small screen's painter asks for this, and the Pico's is not one. */
export const tileRowPainter: (...values: unknown[]) => (cells: Sequence<number>, trailBits: number) => void =
  undefined!;
