import type { ImageData } from 'fast-png';
import { BOARDS, type BoardProfile } from '../../firmware/profiles/boards.ts';
import { type Rgb, rgbFrom565 } from './colour.ts';

/** A panel's pixels, row by row, in RGB565. */
export type Pixels = Uint16Array;

export interface IndexedPicture {
  width: number;
  height: number;
  indices: Uint8Array;
  palette: Rgb[];
}

/** One short of a byte, which leaves a GIF its transparent index. */
const MOST_COLOURS = 255;
/** The top two, three and two bits of red, green and blue: 128 colours. */
const COARSE_BITS = 0b11000_111000_11000;

/** The boards' panels differ in size, so a picture tells which it is from. */
export function boardShowing(pixels: Pixels): BoardProfile {
  return Object.values(BOARDS).find(
    ({ layout: { Screen } }) => Screen.Width * Screen.Height === pixels.length,
  )!;
}

export function samePixels(a: Pixels, b: Pixels): boolean {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return a.length === b.length;
}

/** Rows of RGB565 as fast-png takes them. */
export function toTrueColour(pixels: Pixels, width = boardShowing(pixels).layout.Screen.Width): ImageData {
  const data = new Uint8Array(pixels.length * 3);
  pixels.forEach((colour, at) => data.set(rgbFrom565(colour), at * 3));
  return { width, height: pixels.length / width, data, channels: 3 };
}

/** Exact for anything the game draws. Only noise from unpainted panel memory has colours to lose. */
export function toIndexed(pixels: Pixels): IndexedPicture {
  const indices = new Uint8Array(pixels.length);
  const palette: Rgb[] = [];
  const paletteLengthAfter = new Uint8Array(1 << 16);
  for (let at = 0; at < pixels.length; at++) {
    const colour = pixels[at];
    if (!paletteLengthAfter[colour]) {
      if (palette.length === MOST_COLOURS) return toIndexed(pixels.map((pixel) => pixel & COARSE_BITS));
      paletteLengthAfter[colour] = palette.push(rgbFrom565(colour));
    }
    indices[at] = paletteLengthAfter[colour] - 1;
  }
  const { Screen } = boardShowing(pixels).layout;
  return { width: Screen.Width, height: Screen.Height, indices, palette };
}

export function enlarge(picture: IndexedPicture, scale: number): IndexedPicture {
  const width = picture.width * scale;
  const indices = new Uint8Array(picture.indices.length * scale * scale);
  for (let row = 0, from = 0, to = 0; row < picture.height; row++) {
    for (let column = 0; column < picture.width; column++, from++)
      for (let copy = 0; copy < scale; copy++) indices[to++] = picture.indices[from];
    for (let copy = 1; copy < scale; copy++, to += width) indices.copyWithin(to, to - width, to);
  }
  return { width, height: picture.height * scale, indices, palette: picture.palette };
}
