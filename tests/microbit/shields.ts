/** The emulator's options for every plain shield: three panels, each way up. */
export const SHIELDS = ['st7735', 'ili9163c', 'inverted'].flatMap((shield) =>
  ['upright', 'turned'].map((way) => ['--shield', shield, '--mounted', way]),
);
