import { test } from 'vitest';
import { expectFirstDaysToBeKept } from '../emulator/first-days.ts';
import { logIn } from './state.ts';

test('from a blank board, fire alone plays on, and cuts in a maze and in a tidying lose no game', () =>
  expectFirstDaysToBeKept('microbit', logIn, ['--power', 'batteries']));
