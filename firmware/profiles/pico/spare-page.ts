/**
 * The chip has a page of flash that it is not sold with. Tidying puts a copy of the new log there before it erases
 * the old one. Copies follow one another, so the page is seldom erased. The game and the hosts both go by this file.
 */
import type { Bytes } from '../../../shared/engine/bytes.ts';
import { BLANK, Log } from '../../../shared/saves/log.ts';

export const Spare = {
  Start: 0x08060000,
  Size: 131072,
  /** A copy may start every so many bytes. */
  Step: 2048,
  /**
   * A word for each of those places: the log's own first word once the copy there has read back, and zeros once it is
   * spent. They come last, because an Espruino image that is too large runs into the start of the page.
   */
  Marks: 0x0807ff20,
  MarksSize: 224,
  MarkSize: 4,
};

/** Where the copy starts whose mark is this far into the marks. */
export function copyAddress(mark: number): number {
  return Spare.Start + mark * (Spare.Step / Spare.MarkSize);
}

/** A tidied log up to the end of its last entry. Its index has no gaps, so the first blank byte tells. */
export function usedPartOf(log: Bytes): Bytes {
  return log.substr(0, log.indexOf(BLANK) * Log.UnitSize + (Log.DataStart - Log.IndexStart * Log.UnitSize));
}

/** What to write at the start of the marks, to spend this one and all before it. */
export function spentUpTo(mark: number): Bytes {
  return '\0'.repeat(mark + Spare.MarkSize);
}
