import { Look, Style } from '../../../../board/paint/looks.ts';
import { colours } from '../../../../board/paint/theme.ts';
import { Glyph, Screen } from '../../layout.ts';
import { openWindow, send } from '../panel.ts';
import { bigCanvas, lineCanvas, strip } from './strip.ts';

/**
 * A part of a line, with the text starting `left` pixels into it. A choice in brackets is lit up as well, so it
 * shows by shape and by colour.
 */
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
  const height = Screen.LineHeight * scale;
  const canvas = scale > 1 ? bigCanvas : lineCanvas;
  const start = text.indexOf('[');
  canvas
    .useColour(colours[look + 1])
    .box(0, 0, width - 1, height)
    .useColour(colours[look])
    .letter(text, left, Glyph.Top * scale);
  if (start >= 0) {
    text = text.substr(start, text.indexOf(']') + 1 - start);
    left += start * Glyph.Pitch * scale;
    canvas
      .useColour(colours[Look.Cursor * 4 + 1])
      .box(left, 0, left + text.length * Glyph.Pitch * scale - 1, height)
      .useColour(colours[Look.Cursor * 4])
      .letter(text, left, Glyph.Top * scale);
  }
  openWindow(x, row * Screen.LineHeight, width, height);
  send(strip.subarray(0, width * height * 2));
}
