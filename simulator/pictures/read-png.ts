import { inflateSync } from 'node:zlib';
import { convertIndexedToRgb, decode, hasPngSignature } from 'fast-png';
import { Screen } from '#profile/layout.ts';
import { rgbTo565 } from './colour.ts';
import type { Pixels } from './picture.ts';

const SIGNATURE_BYTES = 8;
/** A chunk is a length and a type, its data, and a checksum. */
const [BEFORE_DATA, AFTER_DATA] = [8, 4];
const PIXEL_CHUNKS = ['IHDR', 'PLTE', 'IDAT', 'IEND'];
/** More than the deepest pixels need, with their filter bytes. */
const MOST_BYTES_A_PIXEL = 9;

type Size = { Width: number; Height: number };

const typeOf = (chunk: Buffer): string => chunk.toString('latin1', 4, BEFORE_DATA);

function* chunksOf(file: Buffer): Generator<Buffer> {
  for (let at = SIGNATURE_BYTES; at + BEFORE_DATA <= file.length;) {
    const chunk = file.subarray(at, (at += BEFORE_DATA + file.readUInt32BE(at) + AFTER_DATA));
    yield chunk;
  }
}

/** The decoder unpacks whatever it is given, and 400 KB can hold a gigabyte. So it gets only a panel's worth. */
function panelChunks(file: Buffer, { Width, Height }: Size): Buffer[] {
  const chunks = [...chunksOf(file)].filter((chunk) => PIXEL_CHUNKS.includes(typeOf(chunk)));
  const ofType = (type: string): Buffer[] =>
    chunks.filter((chunk) => typeOf(chunk) === type).map((chunk) => chunk.subarray(BEFORE_DATA, -AFTER_DATA));
  const headers = ofType('IHDR');
  if (!hasPngSignature(file) || headers.length !== 1 || headers[0].length < 8)
    throw new Error('it is not a PNG');
  const [width, height] = [headers[0].readUInt32BE(0), headers[0].readUInt32BE(4)];
  if (width !== Width || height !== Height)
    throw new Error(`it is ${width}x${height}, and the panel is ${Width}x${Height}`);
  try {
    inflateSync(Buffer.concat(ofType('IDAT')), { maxOutputLength: Width * Height * MOST_BYTES_A_PIXEL });
  } catch {
    throw new Error('its pixels are damaged');
  }
  return chunks;
}

/** Takes what `encodePng` wrote, also after an optimiser has given it a palette. */
export function decodePanelPng(file: Uint8Array, size: Size = Screen): Pixels {
  const chunks = panelChunks(Buffer.from(file), size);
  const png = decode(Buffer.concat([file.subarray(0, SIGNATURE_BYTES), ...chunks]), { checkCrc: true });
  if (!png.palette && (png.depth !== 8 || png.channels < 3)) throw new Error('it is not in 8-bit colour');
  const data = png.palette ? convertIndexedToRgb(png) : png.data;
  const length = png.width * png.height;
  const step = data.length / length;
  return Uint16Array.from({ length }, (_, at) =>
    rgbTo565([data[at * step], data[at * step + 1], data[at * step + 2]]),
  );
}
