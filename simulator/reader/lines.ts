import type { Face } from './faces.ts';
import type { GlyphReading } from './glyphs.ts';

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

/** Wider gaps start a new run. */
const WIDEST_GAP = 2;

function pixelsOfRow(pixels: Uint16Array, { layout: { Screen } }: Face, row: number): Uint16Array {
  const top = Screen.Top + row * Screen.LineHeight;
  return pixels.subarray(Math.max(0, top) * Screen.Width, (top + Screen.LineHeight) * Screen.Width);
}

function readRuns(pixels: Uint16Array, face: Face, row: number, big: boolean): TextRun[] {
  const { Screen, Glyph } = face.layout;
  const runs: TextRun[] = [];
  const pitch = big ? Glyph.BigPitch : Glyph.Pitch;
  const step = big ? face.bigStep : Glyph.Pitch / 2;
  const y = Screen.Top + row * Screen.LineHeight;
  for (
    let x = Screen.Margin % step, end = 0;
    y + (big ? Screen.LineHeight : 0) >= 0 && x + pitch <= Screen.Width;
  ) {
    let glyph: GlyphReading | undefined;
    for (const { reader, scale, top } of big ? face.big : face.small)
      glyph ??= reader.read(pixels, x, y + top, scale);
    if (!glyph) {
      x += step;
      continue;
    }
    const { character, ink, paper } = glyph;
    const last = runs.at(-1);
    const gap = (x - end) / pitch;
    if (last?.ink === ink && last.paper === paper && gap <= WIDEST_GAP)
      last.text += ' '.repeat(gap) + character;
    else runs.push({ column: x / Glyph.Pitch, text: character, big, ink, paper });
    end = x += pitch;
  }
  return runs;
}

/** One line for each row from `firstRow` on. Big text is in the first of its two rows. */
export function readLines(pixels: Uint16Array, face: Face, firstRow: number): TextLine[] {
  const { Lines } = face.layout.Screen;
  const lines: TextLine[] = [];
  for (let row = firstRow; row < Lines; row++) {
    const own = pixelsOfRow(pixels, face, row);
    const paper = own[0];
    const isEmpty = lines.at(-1)?.runs[0]?.big || own.every((pixel) => pixel === paper);
    let runs = isEmpty ? [] : readRuns(pixels, face, row, false);
    // A piece of a big letter can pass for a small full stop.
    const mayBeBig = !isEmpty && row + 1 < Lines && runs.every(({ text }) => !/\w/.test(text));
    const bigRuns = mayBeBig ? readRuns(pixels, face, row, true) : [];
    if (bigRuns.length) runs = bigRuns;
    lines.push({ row, runs, paper });
  }
  return lines;
}
