/** Fits one language's letters into ASCII, which is all that the board's strings and font hold. */
import { Failure } from '../../shared/text/errors.ts';
import { type Font, TEXT_FONT } from '../../shared/bundle/font.ts';
import { type Language, withSigns } from '../../words/languages.ts';

const [FIRST, LAST] = [' ', 'z'];
/** Characters that the font does not draw, then some past its end. */
const SPARE = '#$&;@^_`"\\{}~\x7f';

export class Alphabet {
  /** By the board's character, the one that it stands for. */
  readonly characters: Record<string, string> = {};
  private readonly spare = SPARE.split('');

  constructor(lang: Language) {
    // The engine writes x and /, so those places hold the language's signs. English has them there already.
    if (lang !== 'en') for (const sign of 'x/') this.characters[sign] = withSigns(sign, lang);
  }

  /** `where` names the text in a message. */
  encode(text: string, where: string): string {
    // An x in a word is a letter, and any other is the sign.
    return text.replace(/(?<=\p{L})x|x(?=\p{L})|[^x/\s\p{Cc}]/gu, (character) =>
      this.placeOf(character, where),
    );
  }

  /** As Espruino's setFontCustom takes it, from the space on. */
  font(font: Font): Uint8Array {
    const last = [LAST, ...Object.keys(this.characters)].sort().at(-1)!;
    return packFont(
      font,
      Array.from({ length: last.charCodeAt(0) - FIRST.charCodeAt(0) + 1 }, (_, place) => {
        const character = String.fromCharCode(FIRST.charCodeAt(0) + place);
        return this.characters[character] ?? character;
      }),
    );
  }

  private placeOf(character: string, where: string): string {
    if (!TEXT_FONT.glyphs.has(character))
      throw new Failure(
        `${where}: the font has no "${character}". Draw it in shared/bundle/font.ts and small-font.ts.`,
      );
    if (character <= LAST && !this.characters[character]) return character;
    const place = Object.keys(this.characters).find((known) => this.characters[known] === character);
    const chosen = place ?? this.spare.shift();
    if (!chosen)
      throw new Failure(`${where}: no place is left for "${character}". Use fewer accented letters.`);
    this.characters[chosen] = character;
    return chosen;
  }
}

/** Column by column, top bit first. */
function packFont(font: Font, characters: string[]): Uint8Array {
  const bits: boolean[] = [];
  for (const character of characters) {
    const rows = font.glyphs.get(character);
    for (let x = 0; x < font.pitch; x++)
      for (let y = 0; y < font.height; y++) bits.push(rows?.[y]?.[x] === '#');
  }
  const bytes = new Uint8Array(Math.ceil(bits.length / 8));
  bits.forEach((isInk, at) => (bytes[at >> 3] |= isInk ? 0x80 >> (at & 7) : 0));
  return bytes;
}

/** All of a font that starts at 0, in the order of its sheet. */
export function packDigits(font: Font): Uint8Array {
  return packFont(font, [...font.glyphs.keys()]);
}
