import { TEXT_FONT } from '../../shared/bundle/font.ts';
import { Glyph, Screen } from '#profile/layout.ts';
import { GlyphReader } from './glyphs.ts';

/** Neighbouring characters in the same colours, which are RGB565. */
export interface TextRun {
  /** In small characters from the left. Centred text can start at a half. */
  column: number;
  text: string;
  big: boolean;
  ink: number;
  paper: number;
}

export interface TextLine {
  row: number;
  runs: TextRun[];
  paper: number;
}

const text = new GlyphReader(TEXT_FONT, Glyph.Height);
/** The logo's letters stand in tiles that end just below them. */
const capitals = new GlyphReader(TEXT_FONT, Glyph.DigitHeight, /[A-Z]/);
/** Wider gaps start a new run. */
const WIDEST_GAP = 2;

function isBlank(pixels: Uint16Array, row: number): boolean {
  const size = Screen.LineHeight * Screen.Width;
  const paper = pixels[row * size];
  for (let at = row * size; at < (row + 1) * size; at++) if (pixels[at] !== paper) return false;
  return true;
}

function readRuns(pixels: Uint16Array, row: number, scale: number): TextRun[] {
  const runs: TextRun[] = [];
  if (isBlank(pixels, row)) return runs;
  const pitch = Glyph.Pitch * scale;
  for (let x = 0, end = 0; x + pitch <= Screen.Width;) {
    const y = row * Screen.LineHeight + Glyph.Top * scale;
    const glyph = text.read(pixels, x, y, scale) ?? (scale > 1 && capitals.read(pixels, x, y, scale));
    if (!glyph) {
      x += Glyph.Pitch / 2;
      continue;
    }
    const { character, ink, paper } = glyph;
    const last = runs.at(-1);
    const gap = (x - end) / pitch;
    if (last?.ink === ink && last.paper === paper && gap <= WIDEST_GAP)
      last.text += ' '.repeat(gap) + character;
    else runs.push({ column: x / Glyph.Pitch, text: character, big: scale > 1, ink, paper });
    end = x += pitch;
  }
  return runs;
}

/** One line for each row from `firstRow` on. Big text is in the first of its two rows. */
export function readLines(pixels: Uint16Array, firstRow: number): TextLine[] {
  const lines: TextLine[] = [];
  for (let row = firstRow; row < Screen.Lines; row++) {
    const isLowerHalf = lines.at(-1)?.runs[0]?.big;
    let runs = isLowerHalf ? [] : readRuns(pixels, row, 1);
    if (!isLowerHalf && !runs.length && row + 1 < Screen.Lines) runs = readRuns(pixels, row, 2);
    lines.push({ row, runs, paper: pixels[row * Screen.LineHeight * Screen.Width] });
  }
  return lines;
}
