import { test } from 'vitest';
import { expectRandomPressesToPass } from '../emulator/replays.ts';

test.concurrent.each([1, 2])('300 random presses raise no error on the micro:bit, seed %i', (seed) =>
  expectRandomPressesToPass('microbit', seed, 300, ['back', 'menu']),
);
