/**
 * Two areas of flash that Espruino leaves alone take turns to hold the log. Each starts with a mark, which
 * is written last, so a new log counts only once it is whole. The game and the hosts both go by this file.
 */
import { type Bytes, numberAt, packNumbers } from '../../../shared/engine/bytes.ts';

export const LogArea = {
  First: 0x76000,
  Second: 0x7a000,
  Size: 16384,
  MarkSize: 6,
  /** Where the log starts in an area. It runs to the end. */
  LogOffset: 32,
};

/** A write or an erase that is cut short cannot leave a number beside its own complement. */
export function markFor(generation: number): Bytes {
  return packNumbers([generation, ~generation]);
}

/** From 1 up, or 0 if the mark is not whole. */
export function generationIn(mark: Bytes): number {
  const generation = numberAt(mark, 0);
  return mark === markFor(generation) ? generation : 0;
}

/** Given each area's generation: the one that holds the log, or 0 for neither. */
export function liveArea(first: number, second: number): number {
  return second > first ? LogArea.Second : first && LogArea.First;
}

/** Where the next log goes. Erase it from its first page on, and give it the next generation. */
export function spareArea(live: number): number {
  return live === LogArea.First ? LogArea.Second : LogArea.First;
}
