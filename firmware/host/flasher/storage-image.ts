/** Files as Espruino's Storage lays them out in flash (jsflash.c): a size, a name, then the content. */
import { type Bytes, numberAt, packNumbers } from '../../../shared/engine/bytes.ts';
import { FileName, Flash } from '#profile/flash-map.ts';
import { BLANK } from '../../../shared/saves/log.ts';
import { FlashFailure } from './messages.ts';

export interface StoredFile {
  name: string;
  content: Bytes;
}

/** Flash is written a word at a time. A header's first word is the size, and its name follows. */
export const WORD = 4;
const PROGRAM_SIZE = Flash.LogPage - Flash.Start;

export function fileHeader(name: string, size: number): Bytes {
  return (packNumbers([size]).padEnd(WORD, '\0') + name).padEnd(Flash.FileHeader, '\0');
}

/** The two pages that hold the loader and the game. */
export function programImage(files: StoredFile[]): Bytes {
  const image = files.map(({ name, content }) => fileHeader(name, content.length) + content).join('');
  if (image.length === PROGRAM_SIZE) return image;
  throw new FlashFailure({ key: 'wrongSize', gaps: { found: image.length, needed: PROGRAM_SIZE } });
}

/** The third page. With no log it is blank, and the game makes one. */
export function logPageImage(log: Bytes | undefined): Bytes {
  return log ? fileHeader(FileName.Log, Flash.LogSize) + log : BLANK.repeat(Flash.PageSize);
}

/** Every file that is not deleted. `Storage.list()` leaves out the later parts of a file made by `Storage.open`. */
export function filesIn(storage: Bytes): StoredFile[] {
  const files: StoredFile[] = [];
  for (let at = 0; at + Flash.FileHeader <= storage.length;) {
    const start = at + Flash.FileHeader;
    const end = start + numberAt(storage.slice(at, at + WORD), 0);
    if (end === start || end > storage.length) {
      at += Flash.PageSize - (at % Flash.PageSize);
      continue;
    }
    const [name] = storage.slice(at + WORD, start).split('\0');
    if (name) files.push({ name, content: storage.slice(start, end) });
    at = Math.ceil(end / WORD) * WORD;
  }
  return files;
}
