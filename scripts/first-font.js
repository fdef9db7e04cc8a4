// The page's typeface cut down to the letters of its own words, which nearly halves it. Other letters fetch the whole.
import subsetFont from 'subset-font';

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 .,:!?()+-='";
const LETTERS = `${PLAIN}×÷·−’\u00a0áéíóúñ¿¡àçèêôäöüßÀ«»„“”`;

/** @type {(whole: Uint8Array) => Promise<Uint8Array>} */
export const firstFont = (whole) =>
  subsetFont(Buffer.from(whole), LETTERS, { targetFormat: 'woff2', noHinting: true, keepFeatures: ['kern'] });

/** @type {(codes: number[]) => string} */
function rangeOf(codes) {
  const starts = codes.filter((code) => !codes.includes(code - 1)).sort((a, b) => a - b);
  const ends = codes.filter((code) => !codes.includes(code + 1)).sort((a, b) => a - b);
  return `unicode-range:${starts.map((start, at) => `U+${start.toString(16)}-${ends[at].toString(16)}`).join()}`;
}

/**
 * The style sheet with a face for the file of that name. Where ranges overlap, Chromium fetches both faces.
 * @type {(css: string, name: string) => string}
 */
export function withFirstFont(css, name) {
  const first = Array.from(LETTERS, (letter) => letter.charCodeAt(0));
  const latin = Array.from({ length: 0x160 }, (_, at) => 0x20 + at);
  const face = `@font-face{font-family:Fredoka;font-weight:500;font-display:swap;src:url(${name});${rangeOf(first)}}`;
  return css.replace(/unicode-range:[^;}]*/, rangeOf(latin.filter((code) => !first.includes(code)))) + face;
}
