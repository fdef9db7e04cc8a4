import { expect, test } from 'vitest';
import { playFirstDays } from '../emulator/first-days.ts';
import { logIn } from './rig.ts';

test('from a blank board, fire alone plays on, and cuts in a maze and in a tidying lose no game', async () => {
  const { kept, played } = await playFirstDays('pico', logIn);
  expect(kept).toEqual(played);
});
