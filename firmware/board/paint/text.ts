import { openWindow, send } from '#profile/drivers/panel.ts';
import { Glyph, Screen } from '#profile/layout.ts';
import { Look, Style } from './looks.ts';
import { bigCanvas, lineCanvas, strip, titleCanvas } from './strip.ts';
import { colours } from './theme.ts';

/** A checksum of what each line of the panel holds, so that only changes are sent. */
const drawn = new Int32Array(Screen.Lines);

/** Call after drawing over lines by other means. */
export function forgetLines(): void {
  drawn.fill(0);
}

/** On a small screen, big text is a font of its own. */
function pitchOf(style: number): number {
  return style & Style.Big ? Glyph.BigPitch : Glyph.Pitch;
}

/** Leaves big capitals in the middle of their band. */
function inkTop(height: number): number {
  return height > Screen.LineHeight ? (height + 2 - Glyph.BigHeight) >> 1 : Glyph.Top;
}

/** A part of a line, with the text starting `left` pixels into it. */
export function drawBand(
  x: number,
  row: number,
  width: number,
  text: string,
  style: number,
  left: number,
): void {
  const look = (style & Style.LookBits) * 4;
  const scale = style & Style.Big ? 2 : 1;
  const height = IS_SMALL_SCREEN && !row ? 2 * Screen.LineHeight + Screen.Top : Screen.LineHeight * scale;
  const canvas = scale > 1 ? (IS_SMALL_SCREEN && !row ? titleCanvas : bigCanvas) : lineCanvas;
  const start = text.indexOf('[');
  canvas
    .useColour(colours[look + 1])
    .box(0, 0, width - 1, height)
    .useColour(colours[look])
    .letter(text, left, IS_SMALL_SCREEN ? inkTop(height) : Glyph.Top * scale);
  // A choice in brackets is lit up as well, so it shows by shape and by colour.
  if (start >= 0) {
    text = text.substr(start, text.indexOf(']') + 1 - start);
    left += IS_SMALL_SCREEN ? start * pitchOf(style) : start * Glyph.Pitch * scale;
    canvas
      .useColour(colours[Look.Cursor * 4 + 1])
      .box(
        left,
        0,
        left + (IS_SMALL_SCREEN ? text.length * pitchOf(style) : text.length * Glyph.Pitch * scale) - 1,
        height,
      )
      .useColour(colours[Look.Cursor * 4])
      .letter(text, left, IS_SMALL_SCREEN ? inkTop(height) : Glyph.Top * scale);
  }
  openWindow(
    x,
    IS_SMALL_SCREEN ? row && Screen.Top + row * Screen.LineHeight : row * Screen.LineHeight,
    width,
    height,
  );
  send(strip.subarray(0, width * height * 2));
}

/** Draws a line unless it is there already, and returns the row below it. Big text takes two rows. */
export function drawLine(row: number, text: string, style: number, width?: number): number {
  const last = style & Style.Big ? row + 1 : row;
  const content = E.CRC32(text + '|' + style + row + width) | 0;
  if (drawn[row] !== content || drawn[last] !== content) {
    const halfWidth = IS_SMALL_SCREEN
      ? (text.length * pitchOf(style)) >> 1
      : (text.length * Glyph.Pitch) >> (last > row ? 0 : 1);
    const left = style & Style.Centred ? Screen.Width / 2 - halfWidth : Screen.Margin;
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
