/** The log's file in Storage, which has the last page of flash to itself. */
import type { Bytes } from '../../../../shared/engine/bytes.ts';
import { LOG_MAGIC } from '../../../../shared/saves/log.ts';
import { FileName, Flash } from '../flash-map.ts';

/** Flash shows at two addresses, which agree in these bits. */
const ADDRESS_BITS = 0xfffff;

const storage = global.require('Storage');

/** A window onto flash, not a copy. "" if there is no room for a log: the game then plays without saving. */
export function readLog(): Bytes {
  return storage.read(FileName.Log) || '';
}

export function writeLog(bytes: Bytes, offset: number): void {
  storage.write(FileName.Log, bytes, offset, Flash.LogSize);
}

/** Other tools can lay the files out otherwise, and the last page then holds part of the game. */
export function canEraseLog(): boolean {
  const game = storage.read(FileName.Game);
  return !!game && !((E.getAddressOf(game, true) + Flash.GameSize - Flash.LogPage) & ADDRESS_BITS);
}

/** Erases the log, or the file with no name that a cut can leave in its place, and starts one: empty, or with a copy. */
export function createLog(copy?: Bytes): void {
  // An erase that was cut short can leave a page that only starts blank.
  if ((copy || storage.getFree() < Flash.PageSize) && canEraseLog())
    global.require('Flash').erasePage(Flash.LogPage);
  if (storage.getFree() >= Flash.PageSize) writeLog(copy || LOG_MAGIC, 0);
}
