/** Reads QR codes from a playing video. */
import jsQR from 'jsqr';

/** A larger picture is slower, and a code that is held up needs no more. */
const WIDEST = 1280;
/**
 * Looks where the last code was, with this much room round it, until it has been missed a few times. At this
 * width the finest code still has four pixels to a square.
 */
const Near = { Margin: 0.2, Misses: 3, Widest: 460 };
const NEGATIVE_EVERY = 5;

type Area = [x: number, y: number, width: number, height: number];

function around(corners: { x: number; y: number }[], [left, top]: Area, scale: number): Area {
  const [xs, ys] = [corners.map(({ x }) => left + x / scale), corners.map(({ y }) => top + y / scale)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const side = Math.max(Math.max(...xs) - x, Math.max(...ys) - y);
  const margin = side * Near.Margin;
  return [x - margin, y - margin, side + 2 * margin, side + 2 * margin];
}

/** A code may be held at the edge of the picture. */
function within([x, y, width, height]: Area, { videoWidth, videoHeight }: HTMLVideoElement): Area {
  const [left, top] = [Math.max(0, x), Math.max(0, y)];
  return [left, top, Math.min(videoWidth, x + width) - left, Math.min(videoHeight, y + height) - top];
}

/** Until the signal says stop. */
export async function scan(
  video: HTMLVideoElement,
  onText: (text: string) => void,
  signal: AbortSignal,
): Promise<void> {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  let near: Area | undefined;
  let [misses, wasNegative] = [0, false];
  while (!signal.aborted) {
    await new Promise(requestAnimationFrame);
    if (misses++ >= Near.Misses) near = undefined;
    // A tablet may invert its whole screen. Every so often, the picture is tried as its negative.
    const isNegative: boolean = near ? wasNegative : misses % NEGATIVE_EVERY === 0;
    const area = within(near ?? [0, 0, video.videoWidth, video.videoHeight], video);
    const scale = Math.min(1, (near ? Near.Widest : WIDEST) / area[2]);
    const [width, height] = [Math.round(area[2] * scale), Math.round(area[3] * scale)];
    if (width <= 0 || height <= 0) continue;
    Object.assign(canvas, { width, height });
    context.drawImage(video, ...area, 0, 0, width, height);
    const { data } = context.getImageData(0, 0, width, height);
    const code = jsQR(isNegative ? data.map((light) => 255 - light) : data, width, height, {
      inversionAttempts: 'dontInvert',
    });
    if (!code?.data) continue;
    const { topLeftCorner, topRightCorner, bottomLeftCorner, bottomRightCorner } = code.location;
    near = around([topLeftCorner, topRightCorner, bottomLeftCorner, bottomRightCorner], area, scale);
    [misses, wasNegative] = [0, isNegative];
    onText(code.data);
  }
}
