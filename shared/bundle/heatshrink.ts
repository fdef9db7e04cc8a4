/**
 * The compression that Espruino has built in (libs/compression, 2v29). Top bit first, a 1 comes before
 * a byte, and a 0 before the distance and the length of a repeat.
 */
import type { Bytes } from '../engine/bytes.ts';

const Bits = { Byte: 8, Distance: 8, Length: 6 };

const bitsOf = (value: number, count: number): string => value.toString(2).padStart(count, '0');

/** The shortest that the format allows: it works back from the end, trying every repeat. */
export function compress(bytes: Bytes): Bytes {
  const values = Array.from(bytes, (byte) => byte.charCodeAt(0));
  const costFrom = new Int32Array(values.length + 1);
  /** By distance, how many bytes from here on are the same as those that far back. */
  const runs = new Uint16Array((1 << Bits.Distance) + 1);
  const steps: { bits: string; length: number }[] = [];
  for (let at = values.length - 1; at >= 0; at--) {
    let farthest = 0;
    for (let distance = 1; distance < runs.length; distance++) {
      runs[distance] = distance <= at && values[at] === values[at - distance] ? runs[distance] + 1 : 0;
      if (runs[distance] > runs[farthest]) farthest = distance;
    }
    let step = { bits: `1${bitsOf(values[at], Bits.Byte)}`, length: 1 };
    const costOf = ({ bits, length }: typeof step): number => bits.length + costFrom[at + length];
    for (let length = 2; length <= Math.min(runs[farthest], 1 << Bits.Length); length++) {
      const repeat = {
        bits: `0${bitsOf(farthest - 1, Bits.Distance)}${bitsOf(length - 1, Bits.Length)}`,
        length,
      };
      if (costOf(repeat) < costOf(step)) step = repeat;
    }
    steps[at] = step;
    costFrom[at] = costOf(step);
  }
  let all = '';
  for (let at = 0; at < values.length; at += steps[at].length) all += steps[at].bits;
  return all.replace(/.{1,8}/g, (bits) => String.fromCharCode(parseInt(bits.padEnd(8, '0'), 2)));
}

export function decompress(packed: Bytes): Bytes {
  let at = 0;
  /** Up to eight bits, which lie within two bytes. */
  const take = (count: number): number => {
    const pair = (packed.charCodeAt(at >> 3) << 8) | packed.charCodeAt((at >> 3) + 1);
    const spare = 16 - (at & 7) - count;
    at += count;
    return (pair >> spare) & ((1 << count) - 1);
  };
  const bytes: number[] = [];
  // What is shorter than a byte and its flag only fills up the last byte.
  while (packed.length * 8 - at > Bits.Byte) {
    if (take(1)) bytes.push(take(Bits.Byte));
    else {
      const distance = take(Bits.Distance) + 1;
      for (let left = take(Bits.Length); left >= 0; left--) bytes.push(bytes[bytes.length - distance]);
    }
  }
  return String.fromCharCode(...bytes);
}
