/** Files as Espruino's Storage lays them out in flash (jsflash.c): a size, a name, then the content. */
import { type Bytes, numberAt, packNumbers } from '../../../shared/engine/bytes.ts';
import { BOARDS } from '../../profiles/boards.ts';
import { FlashFailure } from './messages.ts';

export interface StoredFile {
  name: string;
  content: Bytes;
}

/** Flash is written a word at a time. A header's first word is the size, and its name follows. */
export const WORD = 4;
const HEADER_SIZE = 32;

export function fileHeader(name: string, size: number): Bytes {
  return (packNumbers([size]).padEnd(WORD, '\0') + name).padEnd(HEADER_SIZE, '\0');
}

/** The pages that hold the loader and the game, which must be `size` bytes. */
export function programImage(files: StoredFile[], size: number): Bytes {
  const image = files.map(({ name, content }) => fileHeader(name, content.length) + content).join('');
  if (image.length === size) return image;
  throw new FlashFailure({ key: 'wrongSize', gaps: { found: image.length, needed: size } });
}

/** Every file that is not deleted. `Storage.list()` leaves out the later parts of a file made by `Storage.open`. */
export function filesIn(storage: Bytes): StoredFile[] {
  // A copy of Storage does not name its board, but its size tells.
  const maps = Object.values(BOARDS).map(({ Flash }) => Flash);
  const { PageSize } = maps.find((map) => map.Pages * map.PageSize === storage.length) ?? maps[0];
  const files: StoredFile[] = [];
  for (let at = 0; at + HEADER_SIZE <= storage.length;) {
    const start = at + HEADER_SIZE;
    const end = start + numberAt(storage.slice(at, at + WORD), 0);
    if (end === start || end > storage.length) {
      at += PageSize - (at % PageSize);
      continue;
    }
    const [name] = storage.slice(at + WORD, start).split('\0');
    if (name) files.push({ name, content: storage.slice(start, end) });
    at = Math.ceil(end / WORD) * WORD;
  }
  return files;
}
