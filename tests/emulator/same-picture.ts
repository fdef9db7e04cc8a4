import { expect } from 'vitest';
import { readScreen } from '../../simulator/reader/read-screen.ts';
import { lineText, screenText } from '../../simulator/reader/screen-text.ts';

const TIME = / *\d+:\d\d(\.\d)?/g;

export const textOf = (pixels) => screenText(readScreen(pixels));

const WHITE = 0xffff;
const LARGEST_TILE = 64;

/** Work takes time on a board and none in the simulator, so the times shown differ. */
function withoutTime(pixels) {
  const masked = pixels.slice();
  const { maze, lines, layout } = readScreen(pixels);
  const { Width, Top, LineHeight, MessageWidth } = layout.Screen;
  const erase = (left, row, rows) => {
    for (let y = Math.max(0, Top + row * LineHeight); y < Top + (row + rows) * LineHeight; y++)
      masked.fill(0, y * Width + left, (y + 1) * Width);
  };
  if (maze) erase(MessageWidth, layout.Row.Last, 1);
  else
    for (const line of lines)
      if (lineText(line, layout).match(TIME)) erase(0, line.row, line.runs[0].big ? 2 : 1);
  return masked;
}

const isFrameLit = (pixels) => !!readScreen(pixels).maze?.tiles.some((tile) => tile.frameLit);

export function expectSamePicture(onBoard, simulated, where) {
  expect(textOf(onBoard).replace(TIME, ' TIME'), `${where}: text`).toBe(
    textOf(simulated).replace(TIME, ' TIME'),
  );
  // So may the phase of the cursor's blink. Its frame is then white in one, and of one other colour in the other.
  const [lit, other] = (isFrameLit(onBoard) ? [onBoard, simulated] : [simulated, onBoard]).map(withoutTime);
  const isOutOfPhase = isFrameLit(onBoard) !== isFrameLit(simulated);
  const { Width } = readScreen(simulated).layout.Screen;
  const corner = lit.findIndex((pixel, at) => pixel !== other[at]);
  const isInFrame = (at) =>
    isOutOfPhase && lit[at] === WHITE && other[at] === other[corner] && at - corner < LARGEST_TILE * Width;
  expect(
    lit.findIndex((pixel, at) => pixel !== other[at] && !isInFrame(at)),
    `${where}: first differing pixel`,
  ).toBe(-1);
}
