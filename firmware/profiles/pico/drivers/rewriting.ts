/** Tidies the log by way of the spare page, so that a power cut at any point loses nothing. */
import type { Bytes } from '../../../../shared/engine/bytes.ts';
import { LOG_MAGIC, type LogFile, copied } from '../../../../shared/saves/log.ts';
import { tidyLog } from '../../../../shared/saves/tidying.ts';
import { Flash } from '../flash-map.ts';
import { Spare, copyAddress, spentUpTo, usedPartOf } from '../spare-page.ts';
import { canEraseLog, createLog, readLog } from './log-file.ts';
import { strip } from './paint/strip.ts';

/** Puts a whole copy that is not spent in the log's place. Returns false if there is none. */
export function finishRewriting(): boolean {
  const mark = E.memoryArea(Spare.Marks, Spare.MarksSize).lastIndexOf(LOG_MAGIC);
  if (mark < 0 || !canEraseLog()) return false;
  const copy = usedPartOf(E.memoryArea(copyAddress(mark), Flash.LogSize));
  createLog(copy);
  if (!readLog().indexOf(copy)) global.require('Flash').write(spentUpTo(mark), Spare.Marks);
  return true;
}

/** Leaves no mark unless every byte has read back. */
function writeCopy(): void {
  const flash = global.require('Flash');
  let mark = 0;
  let isSound = true;
  const write = (bytes: Bytes, offset: number): void => {
    const address = copyAddress(mark) + offset;
    if (isSound) flash.write(bytes, address);
    isSound = isSound && E.memoryArea(address, bytes.length) === bytes;
  };
  // Only a run of one value equals itself moved along by a byte, and this test needs no memory.
  const isTaken = (address: number): boolean =>
    E.memoryArea(address, Flash.LogSize) !== E.memoryArea(address + 1, Flash.LogSize);
  while (mark < Spare.MarksSize && isTaken(copyAddress(mark))) mark += Spare.MarkSize;
  if (mark === Spare.MarksSize) {
    // Anything else at the start is Espruino's own code, and erasing that would stop the board for good.
    if ([LOG_MAGIC, '\xff\xff\xff\xff'].indexOf(E.memoryArea(Spare.Start, Spare.MarkSize)) < 0) return;
    flash.erasePage(Spare.Start);
    mark = 0;
  }
  write(LOG_MAGIC, 0);
  if (isSound && tidyLog({ read: readLog, write, crc32: E.CRC32 }, () => {}) && isSound)
    flash.write(LOG_MAGIC, Spare.Marks + mark);
}

/** `withMemory` frees the generator's memory for some work. A copy needs none of it, as the entries stay in flash. */
export function rewriteLog(log: LogFile, withMemory: (work: () => void) => void): void {
  let used = 0;
  // Four busy players' entries would not fit in free memory, so the buffer for pixels takes as many as it can.
  const keep = (payload: Bytes): Bytes => {
    const start = used;
    used += payload.length;
    if (used > strip.length) return copied(payload);
    strip.set(E.toUint8Array(payload), start);
    return E.memoryArea(E.getAddressOf(strip, true) + start, payload.length);
  };
  writeCopy();
  // Without a copy, the records are at risk from the erase until they are written back.
  if (!finishRewriting()) withMemory(() => tidyLog(log, createLog, keep));
}
