/** Every plain shield, three panels each way up: the emulator's options, and the byte that describes it. */
export const SHIELDS = ['st7735', 'ili9163c', 'inverted'].flatMap((panel, place) =>
  Object.entries({ upright: 0x10, turned: 0x0f }).map(([way, bits]) => ({
    options: ['--shield', panel, '--mounted', way],
    shield: ((place + 1) << 5) | bits,
  })),
);
