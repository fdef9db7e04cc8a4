import { test } from 'vitest';
import { expectFirstDaysToBeKept } from '../emulator/first-days.ts';
import { logIn } from './rig.ts';

test('from a blank board, fire alone plays on, and cuts in a maze and in a tidying lose no game', () =>
  expectFirstDaysToBeKept('pico', logIn));
