/** The one buffer that all pixels pass through: a whole frame is larger than the board's memory. */
import { Glyph, Screen } from '../../layout.ts';
import { openWindow, send } from '../panel.ts';
import { textFont } from '../../../../board/text-font.ts';

const Strip = {
  /** A line of text. */
  Bytes: 7680,
  FirstCharacter: 32,
  FirstDigit: 48,
};

/** As a canvas's own properties, Espruino's calls skip a search of the builtins that is a quarter of each. */
export interface Canvas extends Graphics {
  useColour(colour: number): Canvas;
  box(left: number, top: number, right: number, bottom: number): Canvas;
  letter(text: string | number, x: number, y: number): Canvas;
}

export const strip = /* @__PURE__ */ new Uint8Array(Strip.Bytes);
export let lineCanvas: Canvas;
export let bigCanvas: Canvas;

/** A canvas of this height on the strip, laid out column by column as the panel takes it. */
export function canvasOnStrip(height: number): Canvas {
  const width = (Strip.Bytes / 2 / height) | 0;
  const canvas = Graphics.createArrayBuffer(height, width, 16, { msb: true, buffer: strip }) as Canvas;
  canvas.useColour = canvas.setColor;
  canvas.box = canvas.fillRect;
  canvas.letter = canvas.drawString;
  return canvas.setRotation(3, true);
}

/** The font whose characters are this many pixels apart. The build stores each as bytes, which stay in flash. */
export function useFont(canvas: Canvas, pitch: number): Canvas {
  if (pitch === Glyph.NarrowPitch)
    return canvas.setFontCustom(atob(NARROW_FONT_BITS), Strip.FirstDigit, pitch, Glyph.DigitHeight);
  if (pitch === Glyph.TallPitch)
    return canvas.setFontCustom(atob(TALL_FONT_BITS), Strip.FirstDigit, pitch, Glyph.TallHeight);
  const scale = pitch / Glyph.Pitch;
  return canvas.setFontCustom(textFont(), Strip.FirstCharacter, Glyph.Pitch, Glyph.Height | (scale << 8));
}

/** Call it before any drawing. It is not done as the game loads, which would hold up the panel's start. */
export function openStrip(): void {
  lineCanvas = useFont(canvasOnStrip(Screen.LineHeight), Glyph.Pitch);
  bigCanvas = useFont(canvasOnStrip(2 * Screen.LineHeight), Glyph.BigPitch);
}

export function fillArea(x: number, y: number, width: number, height: number, colour: number): void {
  if (!width || !height) return;
  const run = Math.max(width, height);
  lineCanvas.useColour(colour).box(0, 0, run >> 4, Screen.LineHeight);
  openWindow(x, y, width, height);
  send({ data: strip.subarray(0, run * 2), count: width + height - run });
}
