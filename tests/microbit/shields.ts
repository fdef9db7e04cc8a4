/** Every plain shield, three panels each way up: as the emulator's options, and as the simulator takes it. */
export const SHIELDS = ['st7735', 'ili9163c', 'inverted'].flatMap((controller) =>
  [false, true].map((isTurned) => ({
    options: ['--shield', controller, '--mounted', isTurned ? 'turned' : 'upright'],
    shield: { controller, isTurned },
  })),
);
