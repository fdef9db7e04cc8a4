/** The mascot and the small pictures of a sheet, in black and white. Each is drawn in a square 100 units wide. */
import { Ink, type Paint, type Pen } from '../pen.ts';

type Picture = [path: string, paint: Paint][];

/** How far along a tangent the control point of a quarter circle lies, in radii. */
const ARC = 0.5523;
const BLACK = { fill: Ink.Black };
const outlined = (stroke: number): Paint => ({ fill: Ink.White, stroke });

function disc(x: number, y: number, radius: number): string {
  const [left, right, top, bottom, pull] = [x - radius, x + radius, y - radius, y + radius, radius * ARC];
  return (
    `M${x} ${top}C${x + pull} ${top} ${right} ${y - pull} ${right} ${y}C${right} ${y + pull} ${x + pull} ${bottom} ${x} ${bottom}` +
    `C${x - pull} ${bottom} ${left} ${y + pull} ${left} ${y}C${left} ${y - pull} ${x - pull} ${top} ${x} ${top}Z`
  );
}

// prettier-ignore
const PICTURES = {
  /** The page's mascot, as an outline to colour in. */
  mascot: [
    ['M38 80L38 96L30 96M62 80L62 96L70 96M17 52L3 65M83 52L97 29', { stroke: 4.5 }],
    ['M32 8L68 8C79 8 86 15 86 26L86 63C86 74 79 81 68 81L32 81C21 81 14 74 14 63L14 26C14 15 21 8 32 8Z', outlined(4)],
    [disc(36, 32, 11) + disc(64, 32, 11), outlined(2.8)],
    [disc(38, 33, 5) + disc(62, 33, 5), BLACK],
    [disc(25, 54, 4.5) + disc(75, 54, 4.5), { stroke: 1.2 }],
    ['M37 54L63 54C63 72 37 72 37 54Z', BLACK],
  ],
  flag: [
    ['M22 96L22 6M8 96L40 96', { stroke: 8 }],
    ['M22 8C45 0 62 24 92 12L92 54C62 66 45 42 22 50Z', BLACK],
  ],
  gem: [
    ['M27 12L73 12L95 40C95 40 50 92 50 92L5 40Z', outlined(8)],
    ['M5 40L95 40M35 40L50 92L65 40M35 40L50 12L65 40', { stroke: 5 }],
  ],
  key: [
    ['M40 50L97 50M70 50L70 72M90 50L90 76', { stroke: 13 }],
    [disc(24, 50, 19), outlined(13)],
  ],
  lock: [
    ['M30 46L30 30C30 2 70 2 70 30L70 46', { stroke: 11 }],
    ['M14 44L86 44L86 96L14 96Z', BLACK],
    [`${disc(50, 63, 9)}M45 63L55 63L55 85L45 85Z`, { fill: Ink.White }],
  ],
  pencil: [
    ['M14 64L70 8L92 30L36 86Z', outlined(5)],
    ['M14 64L4 96L36 86M60 18L82 40M25 75L71 29', { stroke: 4 }],
    ['M8 83L4 96L17 92Z', BLACK],
  ],
  tick: [['M8 54L38 84L94 14', { stroke: 16 }]],
  cross: [['M16 16L84 84M84 16L16 84', { stroke: 16 }]],
} satisfies Record<string, Picture>;

export type PictureName = keyof typeof PICTURES;

/** `x` and `y` are its middle. */
export function drawPicture(pen: Pen, name: PictureName, x: number, y: number, side: number): void {
  for (const [path, paint] of PICTURES[name]) pen.path(path, [x - side / 2, y - side / 2], side / 100, paint);
}
