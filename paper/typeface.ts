/** The fonts, which the caller loads: which of them has a word's letters, and how wide the word is. */
import { type Font, create } from 'fontkit';

/** Andika is drawn for beginning readers. It has no Greek; Didact Gothic, also a school font, stands in. */
export type Face = 'regular' | 'bold' | 'standIn';

export type FontFiles = Record<Face, Uint8Array>;

/** Text that one font can set. The width is in ems. */
export interface Run {
  text: string;
  face: Face;
  width: number;
}

/** Of Andika's digits and capitals, in ems. */
export const CAP_HEIGHT = 0.72;

function codePoints(text: string): number[] {
  return Array.from(text, (character) => character.codePointAt(0)!);
}

export class Typeface {
  private readonly fonts: Record<Face, Font>;
  /** In ems, and NaN for a letter that the font lacks. Looking them up afresh would take a quarter of the time. */
  private readonly advances: Record<Face, Record<string, number>> = { regular: {}, bold: {}, standIn: {} };

  constructor(readonly files: FontFiles) {
    const open = (face: Face): Font => create(files[face]) as Font;
    this.fonts = { regular: open('regular'), bold: open('bold'), standIn: open('standIn') };
  }

  canPrint(text: string): boolean {
    return Array.from(text).every((letter) => this.has('regular', letter) || this.has('standIn', letter));
  }

  /** A word stays in one font if it can: Andika's few Greek letters would look odd among the stand-in's. */
  runs(text: string, bold = false): Run[] {
    const first = bold ? 'bold' : 'regular';
    for (const face of [first, 'standIn'] as const) {
      const run = this.run(text, face);
      if (!Number.isNaN(run.width)) return [run];
    }
    const words = text.match(/[^ ]* |[^ ]+/g) ?? [];
    const parts = words.length > 1 ? words : Array.from(text);
    return parts.length > 1 ? parts.flatMap((part) => this.runs(part, bold)) : [this.run('?', first)];
  }

  /** Each letter's outline as SVG path data, upside down and in font units, with where it starts. */
  outlines({ text, face }: Run): { unitsPerEm: number; letters: { id: string; path: string; x: number }[] } {
    const font = this.fonts[face];
    let end = 0;
    const letters = codePoints(text).map((point) => {
      const glyph = font.glyphForCodePoint(point);
      end += glyph.advanceWidth;
      return { id: face + glyph.id, path: glyph.path.toSVG(), x: end - glyph.advanceWidth };
    });
    return { unitsPerEm: font.unitsPerEm, letters };
  }

  private has(face: Face, text: string): boolean {
    return !Number.isNaN(this.run(text, face).width);
  }

  /** Nothing is kerned, so advances add up. */
  private run(text: string, face: Face): Run {
    let width = 0;
    for (const letter of text) width += this.advances[face][letter] ??= this.advanceOf(letter, face);
    return { text, face, width };
  }

  private advanceOf(letter: string, face: Face): number {
    const font = this.fonts[face];
    const [point] = codePoints(letter);
    return font.hasGlyphForCodePoint(point)
      ? font.glyphForCodePoint(point).advanceWidth / font.unitsPerEm
      : NaN;
  }
}
