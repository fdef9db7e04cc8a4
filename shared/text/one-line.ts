/** Typed text as one clean line: no breaks, no invisible characters, and accents joined to their letters. */
export function oneLine(text: string): string {
  return text
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize();
}
