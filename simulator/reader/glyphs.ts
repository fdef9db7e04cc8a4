import type { Font } from '../../shared/bundle/font.ts';

export interface GlyphReading {
  character: string;
  ink: number;
  paper: number;
}

/** Recognises the glyphs of one font by their exact pixels, in any two colours. */
export class GlyphReader {
  /** By shape: a character for each column, whose bits are its ink. */
  private readonly characters = new Map<string, string>();
  private readonly columns: number[];

  /** `stride` is the panel's width, and `height` is how many rows of each glyph to compare. */
  constructor(
    font: Font,
    private readonly stride: number,
    private readonly height: number,
    wanted = /./,
  ) {
    this.columns = Array.from({ length: font.pitch }, () => 0);
    for (const [character, rows] of font.glyphs) {
      const columns = this.columns.map((_, x) =>
        rows.slice(0, height).reduce((bits, row, y) => bits | (row[x] === '#' ? 1 << y : 0), 0),
      );
      if (wanted.test(character)) this.characters.set(String.fromCharCode(...columns), character);
    }
  }

  read(pixels: Uint16Array, left: number, top: number, scale: number): GlyphReading | undefined {
    const { columns, stride, height } = this;
    const start = top * stride + left;
    const paper = pixels[start + columns.length * scale - 1];
    let ink = paper;
    for (let x = 0; x < columns.length; x++) {
      let bits = 0;
      for (let y = 0, at = start + x * scale; y < height; y++, at += stride * scale) {
        const pixel = pixels[at];
        if (
          scale > 1 &&
          (pixels[at + 1] !== pixel || pixels[at + stride] !== pixel || pixels[at + stride + 1] !== pixel)
        )
          return undefined;
        if (pixel === paper) continue;
        if (ink !== paper && pixel !== ink) return undefined;
        ink = pixel;
        bits |= 1 << y;
      }
      columns[x] = bits;
    }
    const character = ink === paper ? undefined : this.characters.get(String.fromCharCode(...columns));
    return character === undefined ? undefined : { character, ink, paper };
  }
}
