/** Reads QR codes from a playing video. */
import jsQR from 'jsqr';

/** A larger picture is slower, and a code that is held up needs no more. */
const WIDEST = 1280;
/** Looks where the last code was, with this much room round it, until it has been missed a few times. */
const Near = { Margin: 0.25, Misses: 3 };

type Area = [x: number, y: number, width: number, height: number];

function around(corners: { x: number; y: number }[], [left, top]: Area): Area {
  const [xs, ys] = [corners.map(({ x }) => left + x), corners.map(({ y }) => top + y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const side = Math.max(Math.max(...xs) - x, Math.max(...ys) - y);
  const margin = side * Near.Margin;
  return [x - margin, y - margin, side + 2 * margin, side + 2 * margin].map(Math.round) as Area;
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
  let misses = 0;
  while (!signal.aborted) {
    await new Promise(requestAnimationFrame);
    if (!video.videoWidth) continue;
    canvas.width = Math.min(WIDEST, video.videoWidth);
    canvas.height = (video.videoHeight * canvas.width) / video.videoWidth;
    context.drawImage(video, 0, 0, canvas.width, canvas.height);
    const area: Area = near && misses < Near.Misses ? near : [0, 0, canvas.width, canvas.height];
    const { data, width, height } = context.getImageData(...area);
    const code = jsQR(data, width, height, { inversionAttempts: 'dontInvert' });
    misses++;
    if (!code?.data) continue;
    const { topLeftCorner, topRightCorner, bottomLeftCorner, bottomRightCorner } = code.location;
    near = around([topLeftCorner, topRightCorner, bottomLeftCorner, bottomRightCorner], area);
    misses = 0;
    onText(code.data);
  }
}
