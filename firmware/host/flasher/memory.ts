/** The board's flash memory, by address. Storage's own calls may delete, move or compact files. */
import type { Bytes } from '../../../shared/engine/bytes.ts';
import { BLANK } from '../../../shared/saves/log.ts';
import { crc32 } from '../../../shared/text/latin1.ts';
import type { BoardConsole } from './console.ts';
import { FlashFailure } from './messages.ts';
import { WORD } from './storage-image.ts';

/** A line of this many, in base64 and wrapped, fits Espruino's input queue of 1,024 bytes. */
const WRITE_SIZE = 384;
/** Small enough for the memory that a running program leaves. */
const READ_SIZE = 512;
const READ_ATTEMPTS = 3;
/** Longer than the blank end of a log's entry, and shorter than that of its index. */
const LONG_BLANK = BLANK.repeat(4 * WORD);
/** Takes an address, a sum and data. It writes only if the address plus the data's CRC is that sum. */
const DEFINE_WRITER =
  "global.W=(a,s,d)=>{if(a+E.CRC32(d)==s)require('Flash').write(d,a);else s=0;print('<'+s+'>')},0";

function area(address: number, length: number): string {
  return `E.memoryArea(${address},${length})`;
}

export async function holds(console: BoardConsole, address: number, bytes: Bytes): Promise<boolean> {
  return (await console.evaluate(`E.CRC32(${area(address, bytes.length)})`)) === crc32(bytes);
}

export async function verify(console: BoardConsole, address: number, bytes: Bytes): Promise<void> {
  if (await holds(console, address, bytes)) return;
  throw new FlashFailure({ key: 'wornOut' });
}

/** Skips blank stretches, and starts again if a running program writes meanwhile. */
export async function read(console: BoardConsole, address: number, length: number): Promise<Bytes> {
  for (let attempt = 0; attempt < READ_ATTEMPTS; attempt++) {
    const sums = await console.evaluate<number[]>(
      `new Array(${Math.ceil(length / READ_SIZE)}).fill(0).map((_,i)=>` +
        `E.CRC32(E.memoryArea(${address}+i*${READ_SIZE},Math.min(${READ_SIZE},${length}-i*${READ_SIZE}))))`,
    );
    let bytes = '';
    for (const sum of sums) {
      const blank = BLANK.repeat(Math.min(READ_SIZE, length - bytes.length));
      bytes +=
        sum === crc32(blank)
          ? blank
          : atob(await console.evaluate(`btoa(${area(address + bytes.length, blank.length)})`));
    }
    if (await holds(console, address, bytes)) return bytes;
  }
  throw new FlashFailure({ key: 'keepsChanging' });
}

/** Safe to send again if its reply was lost. A word of flash may bear only two writes, so it looks first. */
export function writeCode(address: number, bytes: Bytes): string {
  return `(d=>${area(address, bytes.length)}==d||require('Flash').write(d,${address}))(atob('${btoa(bytes)}'))`;
}

/** The shortest way to type these bytes. Quotes and control characters never go as themselves. */
function literal(bytes: Bytes): string {
  const quoted = (text: Bytes): string =>
    `"${text.replace(/[^ -~]|["'`\\]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16).padStart(2, '0')}`)}"`;
  if (bytes === bytes[0].repeat(bytes.length)) return `${quoted(bytes[0])}.repeat(${bytes.length})`;
  const [text, base64] = [quoted(bytes), `atob("${btoa(bytes)}")`];
  return text.length < base64.length ? text : base64;
}

/** The writer's short lines save time. After a damaged one, the long way has the retries. */
async function writePart(console: BoardConsole, address: number, bytes: Bytes): Promise<void> {
  const sum = address + crc32(bytes);
  if (!(await console.acknowledges(`W(${address},${sum},${literal(bytes)})`, sum)))
    await console.evaluate(writeCode(address, bytes));
}

/** The words from here on, as many as a line takes, up to a long blank. */
function partAt(bytes: Bytes, start: number): Bytes {
  let end = start;
  while (
    end < bytes.length &&
    end < start + WRITE_SIZE &&
    !LONG_BLANK.startsWith(bytes.substr(end, LONG_BLANK.length))
  )
    end += WORD;
  return bytes.slice(start, end);
}

/**
 * Writes to erased flash. Long blanks are left unwritten, since the game needs both writes of each word
 * that is left in a log's index. `onProgress` gets the share that is done.
 */
export async function write(
  console: BoardConsole,
  address: number,
  bytes: Bytes,
  onProgress?: (share: number) => void,
): Promise<void> {
  await console.evaluate(DEFINE_WRITER);
  for (let at = 0; at < bytes.length;) {
    const part = partAt(bytes, at);
    if (part) await writePart(console, address + at, part);
    at += part.length || WORD;
    onProgress?.(at / bytes.length);
  }
}

/** Spares a page that is blank already. `next` is code that runs in the same line, with no gap. */
export async function erase(console: BoardConsole, page: number, size: number, next = '0'): Promise<void> {
  const blank = crc32(BLANK.repeat(size));
  await console.evaluate(
    `E.CRC32(${area(page, size)})==${blank}||require('Flash').erasePage(${page}),${next}`,
  );
}
