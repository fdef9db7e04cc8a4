/** The log, in one of two areas of flash outside Storage. */
import type { Bytes } from '../../../../shared/engine/bytes.ts';
import { LOG_MAGIC, Log } from '../../../../shared/saves/log.ts';
import { Flash } from '../flash-map.ts';
import { LogArea, generationIn, liveArea, markFor, spareArea } from '../log-areas.ts';

// Set by the build, from ../build.ts.
declare const BLANK_AREA_CRC: number;

const WORD = 4;

const flash = global.require('Flash');

function generationAt(area: number): number {
  return generationIn(E.memoryArea(area, LogArea.MarkSize));
}

let live = liveArea(generationAt(LogArea.First), generationAt(LogArea.Second));
/** The start of a log that is being filled, up to the end of its index. It is written in one go. */
let heldBack = '';

/** A window onto flash, not a copy. "" if there is no log yet. */
export function readLog(): Bytes {
  return live ? E.memoryArea(live + LogArea.LogOffset, Flash.LogSize) : '';
}

export function writeLog(bytes: Bytes, offset: number): void {
  if (offset < Log.DataStart) {
    if (heldBack) {
      heldBack += bytes;
      return;
    }
    // A word bears two writes between erases, so the second claims all the units that the word has left.
    if (offset % WORD) bytes = bytes.padEnd(WORD - (offset % WORD), '\0');
  }
  flash.write(bytes, (heldBack ? spareArea(live) : live) + LogArea.LogOffset + offset);
}

export function canEraseLog(): boolean {
  return true;
}

/** The new log takes the old one's place. Until here, a power cut loses nothing. */
export function commitLog(): void {
  const area = spareArea(live);
  flash.write(heldBack, area + LogArea.LogOffset);
  flash.write(markFor(live ? generationAt(live) + 1 : 1), area);
  heldBack = '';
  live = area;
}

/** Starts an empty log. If there is an old one, write entries one after another, and then commit. */
export function createLog(): void {
  const area = spareArea(live);
  // Erasing takes a third of a second, which a new board's first start can do without.
  if (live || (E.CRC32(E.memoryArea(area, LogArea.Size)) | 0) !== BLANK_AREA_CRC)
    for (let page = 0; page < LogArea.Size; page += Flash.PageSize) flash.erasePage(area + page);
  heldBack = LOG_MAGIC;
  if (!live) commitLog();
}
