/**
 * Whole numbers and texts, packed to travel after a link's "#": a version, the deflated bytes in base64url, and
 * a CRC in hex. The CRC comes last, since chat programs drop a final "-" or "_" from a link.
 */
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { Inflate, deflateSync, strFromU8, strToU8 } from 'fflate';
import { crc32 } from '../text/latin1.ts';
import { BadParcel, LARGEST_LINK } from './limits.ts';

export const CRC_DIGITS = 8;
/** Deflate grows a thousandfold at most, so each bite unpacks to little more than the limit. */
const BITE = 128;
const LONGEST_TEXT = 10_000;

const TO_TWELVE = Array.from({ length: 12 }, (_, place) => place + 1);
/** Frozen: facts and factors, which are never spelt out. Each takes one byte. */
const KNOWN_TEXTS = TO_TWELVE.flatMap((a) => [
  ...TO_TWELVE.slice(a - 1).map((b) => `${a}x${b}`),
  ...['+', '-', 'x', '/'].map((sign) => sign + a),
]);

const crcOf = (text: string): string => crc32(text).toString(16).padStart(CRC_DIGITS, '0');

export function isWhole(parcel: string): boolean {
  return parcel.length > CRC_DIGITS && crcOf(parcel.slice(0, -CRC_DIGITS)) === parcel.slice(-CRC_DIGITS);
}

export const sealed = (body: string): string => body + crcOf(body);

/** The version is one digit. */
export function parcelOfBytes(version: number, bytes: Uint8Array): string {
  return sealed(version + toBase64url(deflateSync(bytes, { level: 9, mem: 4 })));
}

export class Packer {
  private readonly bytes: number[] = [];
  private readonly texts = [...KNOWN_TEXTS];

  /** Seven bits a byte, lowest first. Division, as ids and times pass 32 bits. */
  numbers(...values: number[]): void {
    for (const value of values) {
      let rest = Math.max(0, Math.round(value));
      for (; rest > 127; rest = Math.floor(rest / 128)) this.bytes.push(128 + (rest % 128));
      this.bytes.push(rest);
    }
  }

  /** A text is spelt out once, after a 0. From then on its place stands for it. */
  text(text: string): void {
    const place = this.texts.indexOf(text) + 1;
    this.numbers(place);
    if (place) return;
    this.texts.push(text);
    const bytes = strToU8(text);
    this.numbers(bytes.length);
    this.bytes.push(...bytes);
  }

  list<Item>(items: Item[], pack: (item: Item) => void): void {
    this.numbers(items.length);
    for (const item of items) pack(item);
  }

  parcel(version: number): string {
    return parcelOfBytes(version, Uint8Array.from(this.bytes));
  }
}

/** Refuses as soon as there are more than `most`. */
export function bytesIn(parcel: string, most = LARGEST_LINK): Uint8Array {
  const bytes = new Uint8Array(most);
  let length = 0;
  const stream = new Inflate((chunk) => {
    if (length + chunk.length > most) throw new BadParcel('tooLarge');
    bytes.set(chunk, length);
    length += chunk.length;
  });
  try {
    const packed = fromBase64url(parcel.slice(1, -CRC_DIGITS));
    for (let at = 0; at < packed.length; at += BITE)
      stream.push(packed.subarray(at, at + BITE), at + BITE >= packed.length);
  } catch (error) {
    throw error instanceof BadParcel ? error : new BadParcel('damaged');
  }
  return bytes.subarray(0, length);
}

/** Reads what a Packer wrote, in the same order. Anything else throws a BadParcel. */
export class Unpacker {
  readonly version: number;
  private readonly bytes: Uint8Array;
  private readonly texts = [...KNOWN_TEXTS];
  private at = 0;

  constructor(parcel: string, newestVersion = 1) {
    if (parcel.length > LARGEST_LINK) throw new BadParcel('tooLarge');
    if (!isWhole(parcel)) throw new BadParcel('damaged');
    this.version = Number(parcel[0]);
    if (!(this.version <= newestVersion)) throw new BadParcel('later');
    this.bytes = bytesIn(parcel);
  }

  number(most = Number.MAX_SAFE_INTEGER): number {
    for (let value = 0, unit = 1; this.at < this.bytes.length; unit *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte % 128) * unit;
      if (!(value <= most)) break;
      if (byte < 128) return value;
    }
    throw new BadParcel('damaged');
  }

  text(): string {
    const place = this.number(this.texts.length);
    if (place) return this.texts[place - 1];
    const length = this.number(LONGEST_TEXT);
    const text = strFromU8(this.bytes.subarray(this.at, (this.at += length)));
    this.texts.push(text);
    return text;
  }

  list<Item>(most: number, unpack: () => Item): Item[] {
    const length = this.number();
    if (length > most) throw new BadParcel('tooLarge');
    return Array.from({ length }, unpack);
  }

  end(): void {
    if (this.at !== this.bytes.length) throw new BadParcel('damaged');
  }
}
