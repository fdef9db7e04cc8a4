// The page's typeface cut down to the letters of its own words, which nearly halves it. Other letters fetch the whole.
import subsetFont from 'subset-font';

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 .,:!?()+-='";
const LETTERS = `${PLAIN}×÷·−’\u00a0áéíóúñ¿¡àçèêôäöüßÀ«»„“”`;

/** @type {(whole: Uint8Array) => Promise<Uint8Array>} */
export const firstFont = (whole) =>
  subsetFont(Buffer.from(whole), LETTERS, { targetFormat: 'woff2', noHinting: true, keepFeatures: ['kern'] });

/**
 * Of two faces of one family, a browser tries the later first.
 * @type {(name: string) => string}
 */
export function firstFontFace(name) {
  const range = Array.from(LETTERS, (letter) => `U+${letter.charCodeAt(0).toString(16)}`).sort();
  return `@font-face{font-family:Fredoka;font-weight:500;font-display:swap;src:url(${name});unicode-range:${range.join()}}`;
}
