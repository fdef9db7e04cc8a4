import { type Pixels, boardShowing } from './picture.ts';
import { encodePng } from './png.ts';

const MAGENTA = 0xf81f;
const GUTTER_GREY = 0x8410;
const GUTTER = 8;
/** What is left of each channel after a shift by two. */
const QUARTER_BRIGHT = 0b00111_001111_00111;

/** Such as "12 pixels differ, within x 20-39, y 0-16". The pictures must differ. */
export function describeDifference(expected: Pixels, actual: Pixels): string {
  const { Screen } = boardShowing(actual).layout;
  const places = [...expected.keys()].filter((at) => expected[at] !== actual[at]);
  const span = (values: number[]): string =>
    `${values.reduce((a, b) => Math.min(a, b))}-${values.reduce((a, b) => Math.max(a, b))}`;
  const columns = span(places.map((at) => at % Screen.Width));
  const rows = span(places.map((at) => Math.floor(at / Screen.Width)));
  return `${places.length} ${places.length > 1 ? 'pixels differ' : 'pixel differs'}, within x ${columns}, y ${rows}`;
}

/** Side by side: expected, actual, and the differing pixels in magenta over a dimmed copy. */
export function differencePng(expected: Pixels, actual: Pixels): Uint8Array {
  const { Screen } = boardShowing(actual).layout;
  const marked = actual.map((colour, at) =>
    colour === expected[at] ? (colour >> 2) & QUARTER_BRIGHT : MAGENTA,
  );
  const width = 3 * Screen.Width + 2 * GUTTER;
  const sheet = new Uint16Array(width * Screen.Height).fill(GUTTER_GREY);
  [expected, actual, marked].forEach((pixels, place) => {
    for (let row = 0; row < Screen.Height; row++)
      sheet.set(
        pixels.subarray(row * Screen.Width, (row + 1) * Screen.Width),
        row * width + place * (Screen.Width + GUTTER),
      );
  });
  return encodePng(sheet, width);
}
