import { test } from 'vitest';
import { expectRandomPressesToPass } from '../emulator/replays.ts';

test.concurrent.each([1, 2])('1,000 random presses raise no error on the Pico, seed %i', (seed) =>
  expectRandomPressesToPass('pico', seed, 1000),
);
