/** A log that a host holds as a string, opened for the reader and writer that the board uses. */
import type { Bytes } from '../../engine/bytes.ts';
import { Origin } from '../../engine/origin.ts';
import { PLAYERS, type Saves } from '../keys.ts';
import { BLANK, type Entry, LOG_MAGIC, Log, unitsFor, writeEntry } from '../log.ts';
import { Failure } from '../../text/errors.ts';
import { crc32 } from '../../text/latin1.ts';

export type Value = Pick<Entry, 'key' | 'payload'>;

export const EVERYONE = Array.from({ length: PLAYERS }, (_, player) => player);
export const ORIGINS = Array.from({ length: Origin.End }, (_, origin) => origin);

/** `read` gives the log with all that has been written to it. */
export function openLog(log: Bytes, player = 0): Saves {
  return {
    player,
    crc32,
    read: () => log,
    write: (bytes, offset) => void (log = log.slice(0, offset) + bytes + log.slice(offset + bytes.length)),
  };
}

/** A new log that holds these, in this order. */
export function logOf(values: Value[]): Bytes {
  if (values.reduce((units, { payload }) => units + unitsFor(payload), 0) > Log.Units)
    throw new Failure('The records do not fit in one log. Restore the backup that you want to keep.');
  const log = openLog(LOG_MAGIC.padEnd(Log.Size, BLANK));
  values.reduce((unit, { key, payload }) => writeEntry(log, unit, key, payload), 0);
  return log.read();
}
