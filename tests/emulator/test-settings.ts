import { defineConfig } from 'vitest/config';
import { emulatorOf, imageOf } from './rig.ts';

export function settingsFor(board) {
  // Fails at once, with advice, if the image or a library is missing.
  imageOf(board);
  emulatorOf(board);
  return defineConfig({
    test: {
      include: [`tests/${board}/**/*.test.ts`],
      testTimeout: 1_800_000,
      hookTimeout: 600_000,
      maxConcurrency: 2,
    },
  });
}
