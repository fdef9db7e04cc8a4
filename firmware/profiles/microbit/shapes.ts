/** The shapes that paint-code.ts paints, as boxes from back to front, in the order of Look and then of Shape. */
import { Box, Paint } from './paint-job.ts';

type Boxes = [paint: number, left: number, top: number, right: number, bottom: number, roundness: number][];

/** The page's mascot has these, here as RGB565. */
export const OWN_COLOURS = { yellow: 0xfe46, amber: 0xdca0, dark: 0x292a, cheek: 0xfc6e, mouth: 0x8908 };
const [YELLOW, AMBER, DARK, CHEEK, MOUTH] = Object.keys(OWN_COLOURS).map(
  (_, place) => Paint.FirstOwn + place,
);
const { Ink, Paper, White, Backdrop } = Paint;
const DISC = 128;

/** This many pixels from each edge of the area. */
function inset(paint: number, left = 0, top = 0, right = left, bottom = top, roundness = 0): Boxes {
  return [[paint, ~left, ~top, ~right, ~bottom, roundness]];
}

/** In 128ths of the area, so that it can be painted at any size. */
function part(paint: number, x: number, y: number, width: number, height: number, roundness = DISC): Boxes {
  return [[paint, x, y, 128 - x - width, 128 - y - height, roundness]];
}

function mirrored(boxes: Boxes): Boxes {
  return boxes.map(([paint, left, top, right, ...rest]) => [paint, right, top, left, ...rest]);
}

const pair = (boxes: Boxes): Boxes => [...boxes, ...mirrored(boxes)];
const framed = (frame: number, ...insets: number[]): Boxes => [...inset(frame), ...inset(Paper, ...insets)];

/** From the shoulder outwards, going up for -1 and down for 1. */
function arm(slope: number): Boxes {
  return [0, 1, 2].flatMap((step) => part(AMBER, 12 - 6 * step, 54 + 10 * step * slope, 13, 16));
}

function mascot(arms: Boxes, mouth: Boxes): Boxes {
  return [
    ...inset(Backdrop),
    ...arms,
    ...pair([...part(AMBER, 44, 100, 8, 26, 0), ...part(AMBER, 33, 119, 19, 9)]),
    ...part(AMBER, 19, 8, 90, 98, 68),
    ...part(YELLOW, 19, 0, 90, 98, 68),
    ...mouth,
    ...pair([
      ...part(DARK, 31, 13, 32, 39),
      ...part(White, 34, 16, 26, 33),
      ...part(DARK, 43, 26, 13, 16),
      ...part(CHEEK, 25, 55, 14, 16),
    ]),
  ];
}

const SHAPES: Boxes[] = [
  // Each look of a tile differs in shape as well as in colour: an underline, a frame, corners, side bars or rails.
  framed(Backdrop, 0, 0, 1, 1),
  [...inset(Backdrop), ...inset(Ink, 0, 0, 1, 0), ...inset(Paper, 0, 0, 1, 1)],
  framed(White, 1, 1),
  framed(Backdrop, 1, 1),
  [...framed(Ink, 1, 1), ...inset(Paper, 5, 0), ...inset(Paper, 0, 5)],
  framed(Ink, 1, 0),
  framed(Ink, 0, 1),
  // The mascot's face, for a tile.
  [
    ...inset(Backdrop),
    ...inset(YELLOW, 0, 0, 0, 0, 80),
    ...part(MOUTH, 44, 60, 40, 54),
    ...part(YELLOW, 40, 50, 48, 34, 0),
    ...pair([...part(White, 24, 12, 36, 58), ...part(DARK, 38, 30, 16, 30, 0)]),
  ],
  inset(Paper),
  inset(Paint.Box),
  mascot([...arm(1), ...mirrored(arm(-1))], [...part(DARK, 48, 46, 32, 36), ...part(YELLOW, 46, 38, 36, 37)]),
  mascot(pair(arm(-1)), [
    ...part(DARK, 45, 44, 38, 45),
    ...part(MOUTH, 48, 47, 32, 39),
    ...part(YELLOW, 42, 40, 44, 22, 0),
    ...part(DARK, 45, 60, 38, 4, 0),
  ]),
];

export const OWN_COLOUR_BYTES = Object.values(OWN_COLOURS).flatMap((colour) => [colour & 255, colour >> 8]);

export const SHAPE_BYTES = SHAPES.flatMap((boxes) =>
  boxes.flatMap(([paint, ...rest], place) => [
    paint + (place === boxes.length - 1 ? Box.IsLast : 0),
    ...rest.map((value) => value & 255),
  ]),
);
