/** How each board's text and tiles look, so that they can be read back. */
import { BOARDS, type BoardName, type Layout } from '../../firmware/profiles/boards.ts';
import { OWN_COLOURS } from '../../firmware/profiles/microbit/shapes.ts';
import { type Font, NARROW_DIGIT_FONT, TALL_DIGIT_FONT, TEXT_FONT } from '../../shared/bundle/font.ts';
import { SHORT_DIGIT_FONT, SMALL_FONT } from '../../shared/bundle/small-font.ts';
import { boardShowing } from '../pictures/picture.ts';
import { GlyphReader } from './glyphs.ts';

/** One way that letters may stand in a line. */
export interface Lettering {
  reader: GlyphReader;
  scale: number;
  /** Below the top of the line. */
  top: number;
}

export interface Face {
  layout: Layout;
  small: Lettering[];
  big: Lettering[];
  /** Big text starts at a multiple of this many pixels. */
  bigStep: number;
  /** By their pitch. */
  digits: Record<number, GlyphReader>;
  /** Of the trail's underline, in pixels. */
  underline: number;
  /** Reads the arrow to a goal that is out of view, if mazes scroll. */
  arrows?: GlyphReader;
  /** The colour of the mascot's face, if it can take a tile's place. */
  mascot?: number;
}

const CAPITAL_HEIGHT = 12;

function readerOn({ Screen }: Layout) {
  return (font: Font, height = font.height, wanted?: RegExp): GlyphReader =>
    new GlyphReader(font, Screen.Width, height, wanted);
}

function largeFace(layout: Layout): Face {
  const { Glyph } = layout;
  const reader = readerOn(layout);
  const text = reader(TEXT_FONT);
  const digits = reader(TEXT_FONT, CAPITAL_HEIGHT, /\d/);
  return {
    layout,
    small: [{ reader: text, scale: 1, top: Glyph.Top }],
    // The logo's letters stand in tiles that end just below them.
    big: [text, reader(TEXT_FONT, CAPITAL_HEIGHT, /[A-Z]/)].map((one) => ({
      reader: one,
      scale: 2,
      top: 2 * Glyph.Top,
    })),
    bigStep: Glyph.Pitch / 2,
    digits: {
      [Glyph.NarrowPitch]: reader(NARROW_DIGIT_FONT),
      [Glyph.Pitch]: digits,
      [Glyph.BigPitch]: digits,
      [Glyph.TallPitch]: reader(TALL_DIGIT_FONT),
    },
    underline: 2,
  };
}

function smallFace(layout: Layout): Face {
  const { Glyph } = layout;
  const reader = readerOn(layout);
  const [text, capitals] = [reader(TEXT_FONT), reader(TEXT_FONT, CAPITAL_HEIGHT, /[A-Z]/)];
  return {
    layout,
    small: [{ reader: reader(SMALL_FONT), scale: 1, top: Glyph.Top }],
    // A line, the title, and the logo's two rows.
    big: [
      { reader: text, scale: 1, top: 3 },
      { reader: text, scale: 1, top: 4 },
      { reader: capitals, scale: 1, top: 5 },
      { reader: capitals, scale: 1, top: 4 },
    ],
    bigStep: 1,
    digits: {
      [Glyph.NarrowPitch]: reader(SHORT_DIGIT_FONT, Glyph.DigitHeight, /\d/),
      [Glyph.BigPitch]: reader(TEXT_FONT, CAPITAL_HEIGHT, /\d/),
      [Glyph.TallPitch]: reader(TALL_DIGIT_FONT),
    },
    underline: 1,
    arrows: reader(SHORT_DIGIT_FONT, Glyph.DigitHeight, /\D/),
    mascot: OWN_COLOURS.yellow,
  };
}

const MAKERS: Record<BoardName, (layout: Layout) => Face> = { pico: largeFace, microbit: smallFace };
const faces = new Map<BoardName, Face>();

export function faceOf(pixels: Uint16Array): Face {
  const { name } = boardShowing(pixels);
  if (!faces.has(name)) faces.set(name, MAKERS[name](BOARDS[name].layout));
  return faces.get(name)!;
}
