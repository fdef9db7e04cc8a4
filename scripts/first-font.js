// The page's typeface cut down to the letters of its own words, which nearly halves it. Other letters fetch the whole.
import subsetFont from 'subset-font';

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 .,:!?()+-='";
const LETTERS = `${PLAIN}×÷±·−’\u00a0áéíóúñ¿¡àçèêôäöüßÀ«»„“”`;

/** @type {(codes: number[]) => string} */
function rangeOf(codes) {
  const starts = codes.filter((code) => !codes.includes(code - 1)).sort((a, b) => a - b);
  const ends = codes.filter((code) => !codes.includes(code + 1)).sort((a, b) => a - b);
  return `unicode-range:${starts.map((start, at) => `U+${start.toString(16)}-${ends[at].toString(16)}`).join()}`;
}

/**
 * The style sheet with that cut in it, so that the maze is laid out once. Where ranges overlap, Chromium fetches both faces.
 * @type {(css: string, whole: Uint8Array) => Promise<string>}
 */
export async function withFirstFont(css, whole) {
  const font = await subsetFont(Buffer.from(whole), LETTERS, {
    targetFormat: 'woff2',
    noHinting: true,
    // Kerning is a fifth of the file.
    keepFeatures: [],
  });
  const first = Array.from(LETTERS, (letter) => letter.charCodeAt(0));
  const latin = Array.from({ length: 0x160 }, (_, at) => 0x20 + at);
  const face = `@font-face{font-family:Fredoka;font-weight:500;src:url(data:font/woff2;base64,${font.toString('base64')});${rangeOf(first)}}`;
  return css.replace(/unicode-range:[^;}]*/, rangeOf(latin.filter((code) => !first.includes(code)))) + face;
}
