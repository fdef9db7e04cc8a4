import { test } from 'vitest';
import { expectSamePictures, scriptsFor } from '../emulator/replays.ts';
import { SHIELDS } from './shields.ts';

const CASES = scriptsFor('microbit').map((recording, place) => ({
  ...recording,
  ...SHIELDS[place % SHIELDS.length],
}));

test.concurrent.each(CASES)('$name gives the same pictures on the micro:bit, with $shield', (recording) =>
  expectSamePictures('microbit', recording, [...recording.options, '--power', 'batteries'], {
    shield: recording.shield,
  }),
);
