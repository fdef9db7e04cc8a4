/**
 * The append-only log that holds all that the device remembers. The latest whole entry under a key
 * is that key's value. An index of one byte for each 16-byte unit lets the board find it with one
 * native search, however full the log is. docs/develop/save-log.md has the layout.
 *
 * This is its only reader and writer: the board hands it flash, and a host hands it a string.
 */
import { type Bytes, byte, numberAt, packNumbers } from '../engine/bytes.ts';

export const LOG_MAGIC = 'NML1';
export const BLANK = '\xff';

export const Log = {
  IndexStart: 4,
  Units: 960,
  UnitSize: 16,
  DataStart: 992,
  Size: 16352,
  /** A checksum and the payload's length. */
  HeaderSize: 6,
  /** Blank index bytes in a row that mark the end. Fewer are a gap left by damage. */
  EndRun: 16,
  /** The last units are for empty entries, so that every player's game can still be marked as ended. */
  ForEndings: 8,
};

export interface LogFile {
  read(): Bytes;
  /** Only ever asked to fill blank bytes. */
  write(bytes: Bytes, offset: number): void;
  crc32(bytes: Bytes): number;
  /** Set when an entry finds no room. Whoever wants to know clears it first. */
  wasFull?: boolean;
}

export interface Entry {
  key: number;
  /** Later entries have higher units. */
  unit: number;
  payload: Bytes;
}

export function unitsFor(payload: Bytes): number {
  return Math.ceil((Log.HeaderSize + payload.length) / Log.UnitSize);
}

function unitOffset(unit: number): number {
  return Log.DataStart + unit * Log.UnitSize;
}

function headerFor(log: LogFile, key: number, payload: Bytes): Bytes {
  return packNumbers([log.crc32(byte(key) + payload), payload.length]);
}

export function latestEntry(log: LogFile, key: number): Entry | undefined {
  const bytes = log.read();
  const index = bytes.substr(Log.IndexStart, Log.Units);
  for (let unit = Log.Units; unit && (unit = index.lastIndexOf(byte(key), unit - 1)) >= 0;) {
    const start = unitOffset(unit);
    const header = bytes.substr(start, Log.HeaderSize);
    const payload = bytes.substr(start + Log.HeaderSize, numberAt(header, 1));
    if (headerFor(log, key, payload) === header) return { key, unit, payload };
  }
}

/** "" for none. */
export function load(log: LogFile, key: number): Bytes {
  const entry = latestEntry(log, key);
  return entry ? entry.payload : '';
}

/** The first unit after the last entry that starts a blank run of this many, or Log.Units. */
export function freeUnit(log: LogFile, units: number): number {
  const bytes = log.read();
  const isBlank = (start: number, length: number): boolean =>
    bytes.substr(start, length) === BLANK.repeat(length);
  const end = bytes.substr(Log.IndexStart, Log.DataStart - Log.IndexStart).indexOf(BLANK.repeat(Log.EndRun));
  for (let unit = end; end >= 0 && unit + units <= Log.Units; unit++)
    if (isBlank(Log.IndexStart + unit, units) && isBlank(unitOffset(unit), units * Log.UnitSize)) return unit;
  return Log.Units;
}

/** Returns the unit after it. The index is written first, so that a cut leaves the entry's units claimed. */
export function writeEntry(log: LogFile, unit: number, key: number, payload: Bytes): number {
  const units = unitsFor(payload);
  log.write(byte(key).padEnd(units, '\0'), Log.IndexStart + unit);
  log.write(headerFor(log, key, payload) + payload, unitOffset(unit));
  return unit + units;
}

/** Writes only a change. Returns false if that would not leave `spareUnits` free. */
export function store(log: LogFile, key: number, payload: Bytes, spareUnits?: number): boolean {
  if (load(log, key) === payload) return true;
  const units = unitsFor(payload);
  const unit = freeUnit(log, units);
  const fits = unit + units + (spareUnits || (payload ? Log.ForEndings : 0)) <= Log.Units;
  if (fits) writeEntry(log, unit, key, payload);
  else log.wasFull = true;
  return fits;
}

/** The latest entry under every key, unknown and empty ones too, oldest first. */
export function liveEntries(log: LogFile): Entry[] {
  const entries: Entry[] = [];
  for (let key = 1; key < 255; key++) {
    const entry = latestEntry(log, key);
    if (entry) entries.push(entry);
  }
  return entries.sort((a, b) => a.unit - b.unit);
}

/** On a board, a payload is a window onto flash, which an erase would empty. Joining makes a copy. */
export function copied(payload: Bytes): Bytes {
  return [payload].join('');
}
