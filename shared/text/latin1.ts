/** Espruino's strings hold one byte a character. */
import type { Bytes } from '../engine/bytes.ts';

export function stringOf(bytes: Uint8Array): Bytes {
  return String.fromCharCode.apply(null, bytes as unknown as number[]);
}

/** The board's `unpackBytes` makes a call for each byte, which slows a page that starts on the whole bundle. */
export function bytesOf(text: Bytes): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** As E.CRC32. Node's own is out of reach, since a web page needs it too. */
export function crc32(text: Bytes): number {
  let crc = -1;
  for (let at = 0; at < text.length; at++) crc = (crc >>> 8) ^ CRC_TABLE[(crc ^ text.charCodeAt(at)) & 255];
  return ~crc >>> 0;
}
