/** A character for each byte: what Espruino's Storage reads and writes without a copy. */
export type Bytes = string;

export const Packed = { NumberSize: 3, Largest: 0xffffff };

/** The lowest eight bits of the value. */
export function byte(value: number): Bytes {
  return String.fromCharCode(value & 255);
}

export function packBytes(values: Uint8Array | Uint16Array): Bytes {
  let bytes = '';
  values.forEach((value) => (bytes += byte(value)));
  return bytes;
}

export function unpackBytes(bytes: Bytes): Uint8Array {
  return new Uint8Array(bytes.length).map((_, at) => bytes.charCodeAt(at));
}

/** Three bytes each, low byte first. */
export function packNumbers(numbers: number[]): Bytes {
  return numbers.map((value) => byte(value) + byte(value >> 8) + byte(value >> 16)).join('');
}

/** A number past the end is 0. */
export function numberAt(bytes: Bytes, place: number): number {
  const at = place * Packed.NumberSize;
  return bytes.charCodeAt(at) | (bytes.charCodeAt(at + 1) << 8) | (bytes.charCodeAt(at + 2) << 16);
}

/** The bytes with a part written over them, and zeros before it if they were too short. */
export function overwritten(bytes: Bytes, at: number, part: Bytes): Bytes {
  return bytes.substr(0, at).padEnd(at, '\0') + part + bytes.substr(at + part.length);
}
