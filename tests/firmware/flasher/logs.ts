import { recordsIn } from '../../../shared/saves/backups/log-records.ts';
import { Key } from '../../../shared/saves/keys.ts';
import { EMPTY_LOG, appended, oldRecord } from '../../support/logs.ts';

export { valuesIn } from '../../support/logs.ts';

export const BLANK_LOG = EMPTY_LOG;

/** Appends [key, payload] pairs as the game does. */
export function logged(log, ...entries) {
  return entries.reduce(appended, log);
}

export const times = oldRecord;

export function bestIn(log) {
  return recordsIn(log)[0].best;
}

export const FUTURE_KEY = 0x47;
const EVERY_BYTE = String.fromCharCode(...Array(256).keys());

export const PLAYED_LOG = logged(
  BLANK_LOG,
  [Key.Settings, 'first settings'],
  times(0, 'Easy', 900, 900),
  [FUTURE_KEY, EVERY_BYTE],
  times(0, 'Easy', 1234, 900, 1234),
  times(6, '+3 -2', 7255, 7255),
  [Key.Settings, 'settings'],
  [Key.Game, 'unfinished game'],
);
