/** The one buffer that all pixels pass through: a whole frame is larger than the board's memory. */
import { Glyph, Screen } from '#profile/layout.ts';
import { openWindow, send } from '#profile/drivers/panel.ts';
import { textFont } from '../text-font.ts';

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

export const strip = new Uint8Array(Strip.Bytes);
export let lineCanvas: Canvas;
export let bigCanvas: Canvas;
/** On a small screen, the top of the title is cut off. */
export let titleCanvas: Canvas;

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
  if (IS_SMALL_SCREEN && pitch === Glyph.BigPitch)
    return canvas.setFontCustom(atob(BIG_FONT_BITS), Strip.FirstCharacter, pitch, Glyph.BigHeight);
  const scale = pitch / Glyph.Pitch;
  return canvas.setFontCustom(
    textFont(),
    Strip.FirstCharacter,
    Glyph.Pitch,
    Glyph.Height | (scale << 8),
  );
}

/** Call it before any drawing. It is not done as the game loads, which would hold up the panel's start. */
export function openStrip(): void {
  lineCanvas = useFont(canvasOnStrip(Screen.LineHeight), Glyph.Pitch);
  bigCanvas = useFont(canvasOnStrip(2 * Screen.LineHeight), Glyph.BigPitch);
  if (IS_SMALL_SCREEN)
    titleCanvas = useFont(canvasOnStrip(2 * Screen.LineHeight + Screen.Top), Glyph.BigPitch);
}

/** For a panel that must get each window in one piece. */
function fillInBands(x: number, y: number, width: number, height: number, colour: number): void {
  const most = Math.min(height, (Strip.Bytes / 2 / width) | 0);
  lineCanvas.useColour(colour).box(0, 0, ((width * most) / Screen.LineHeight) | 0, Screen.LineHeight);
  for (const end = y + height; y < end; y += most) {
    height = Math.min(most, end - y);
    openWindow(x, y, width, height);
    send(strip.subarray(0, width * height * 2));
  }
}

export function fillArea(x: number, y: number, width: number, height: number, colour: number): void {
  if (!width || !height) return;
  if (IS_SMALL_SCREEN) return fillInBands(x, y, width, height, colour);
  const run = Math.max(width, height);
  lineCanvas.useColour(colour).box(0, 0, run >> 4, Screen.LineHeight);
  openWindow(x, y, width, height);
  send({ data: strip.subarray(0, run * 2), count: width + height - run });
}
