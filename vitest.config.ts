import { defineConfig } from 'vitest/config';

/** These replace a module or a global, which must neither be loaded already nor outlast the file. */
const MOCKING = [
  'tests/cli/commands/progress-played.test.ts',
  'tests/firmware/build.test.ts',
  'tests/firmware/flasher/flash.test.ts',
  'tests/cli/commands/print-class.test.ts',
];

export default defineConfig({
  test: {
    maxWorkers: '100%',
    // The simulator makes much short-lived garbage.
    execArgv: ['--max-semi-space-size=64'],
    // A limit for hangs only: no test here measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'shared',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/pico/**', 'tests/microbit/**', 'tests/web/**', ...MOCKING],
          // Files share their worker's modules, so it compiles the game once. A test must undo what it changes.
          isolate: false,
        },
      },
      { extends: true, test: { name: 'isolated', include: MOCKING } },
    ],
  },
});
