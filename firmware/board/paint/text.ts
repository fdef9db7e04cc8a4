import { drawBand } from '#profile/drivers/painter.ts';
import { Glyph, Screen } from '#profile/layout.ts';
import { Look, Style } from './looks.ts';

/** A checksum of what each line of the panel holds, so that only changes are sent. */
const drawn = new Int32Array(Screen.Lines);

/** Call after drawing over lines by other means. */
export function forgetLines(): void {
  drawn.fill(0);
}

/** Draws a line unless it is there already, and returns the row below it. Big text takes two rows. */
export function drawLine(row: number, text: string, style: number, width?: number): number {
  const last = style & Style.Big ? row + 1 : row;
  const content = E.CRC32(text + '|' + style + row + width) | 0;
  if (drawn[row] !== content || drawn[last] !== content) {
    // A small screen's painter centres text itself.
    const left =
      !IS_SMALL_SCREEN && style & Style.Centred
        ? Screen.Width / 2 - ((text.length * Glyph.Pitch) >> (last > row ? 0 : 1))
        : Screen.Margin;
    // On a large screen, the strip holds half of a big line. Espruino skips the letters that miss a half.
    drawBand(
      0,
      row,
      !IS_SMALL_SCREEN && last > row ? Screen.Width / 2 : width || Screen.Width,
      text,
      style,
      left,
    );
    if (!IS_SMALL_SCREEN && last > row)
      drawBand(Screen.Width / 2, row, Screen.Width / 2, text, style, left - Screen.Width / 2);
    drawn[row] = content;
    drawn[last] = content;
  }
  return last + 1;
}

export function clearLines(row: number, end: number): void {
  while (row < end) row = drawLine(row, '', Look.Text);
}
