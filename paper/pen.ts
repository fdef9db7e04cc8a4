/** Draws one page as a list of marks, for pdf.ts or svg.ts to write. Lengths are in points, from the top left. */
import { CAP_HEIGHT, type Run, type Typeface } from './typeface.ts';

export type Paper = 'a4' | 'letter';

export type Point = [x: number, y: number];

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The ends of the scale of greys. Worksheets use these two only, which any photocopier keeps. */
export const Ink = { Black: 0, White: 1 };

export interface Style {
  size: number;
  bold?: boolean;
  ink?: number;
  align?: 'left' | 'centre' | 'right';
  /** Text that is wider than this gets smaller. */
  within?: number;
}

export interface Paint {
  fill?: number;
  /** The width of a black outline. */
  stroke?: number;
}

/** One point starts a path or draws a line to it; three draw a Bézier curve. */
export interface Path {
  steps: Point[][];
  closed: boolean;
  /** An upright rectangle, from its top left corner. */
  isBox?: boolean;
}

export interface Shape extends Paint {
  paths: Path[];
}

/** Runs in one font and size on one baseline, each starting at `x`, evenly spaced. */
export interface Lettering {
  runs: (Run & { x: number })[];
  baseline: number;
  size: number;
  ink: number;
}

const SIZES: Record<Paper, Point> = { a4: [595.28, 841.89], letter: [612, 792] };
/** Half an inch and a little: clear of what printers and copiers cut off. */
const MARGIN = 40;
const ALIGNMENT = { left: 0, centre: 0.5, right: 1 };
const LINE_HEIGHT = 1.3;
/** How far from the corner a quarter circle's control points lie, in radii. */
const ARC = 0.4477;

function through(points: Point[], closed: boolean): Path {
  return { steps: points.map((point) => [point]), closed };
}

function outline({ x, y, width, height }: Box, radius = 0): Path {
  const corners: Point[] = [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
  if (!radius) return { ...through(corners, true), isBox: true };
  const steps = corners.flatMap(([cornerX, cornerY], index) => {
    const towards = (turn: number, length: number): Point => {
      const [otherX, otherY] = corners[(index + turn) % 4];
      return [cornerX + Math.sign(otherX - cornerX) * length, cornerY + Math.sign(otherY - cornerY) * length];
    };
    return [[towards(3, radius)], [towards(3, radius * ARC), towards(1, radius * ARC), towards(1, radius)]];
  });
  return { steps, closed: true };
}

export class Pen {
  readonly marks: (Shape | Lettering)[] = [];
  readonly size: Point;
  /** The part of the page inside the margins. */
  readonly room: Box;

  constructor(
    readonly typeface: Typeface,
    paper: Paper,
  ) {
    this.size = SIZES[paper];
    this.room = { x: MARGIN, y: MARGIN, width: this.size[0] - 2 * MARGIN, height: this.size[1] - 2 * MARGIN };
  }

  widthOf(text: string, { size, bold }: Style): number {
    return this.typeface.runs(text, bold).reduce((sum, run) => sum + run.width, 0) * size;
  }

  /** One line, with the middle of its capitals at `y`. Returns its width. */
  label(text: string, x: number, y: number, style: Style): number {
    if (!text) return 0;
    const natural = this.widthOf(text, style);
    const width = Math.min(natural, style.within ?? natural);
    const size = style.size * (width < natural ? width / natural : 1);
    let left = x - width * ALIGNMENT[style.align ?? 'left'];
    for (const run of this.typeface.runs(text, style.bold)) {
      this.letter([{ ...run, x: left }], y, { ...style, size });
      left += run.width * size;
    }
    return width;
  }

  /** Numbers of equally many digits, `pitch` apart, the first centred on `x`. */
  numbers(values: number[], x: number, y: number, pitch: number, style: Style): void {
    const [first] = this.typeface.runs(`${values[0]}`, style.bold);
    const left = x - (first.width * style.size) / 2;
    const runs = values.map((value, index) => ({ ...first, text: `${value}`, x: left + index * pitch }));
    this.letter(runs, y, style);
  }

  /** Breaks text into lines at its spaces. Returns the height that they took. */
  paragraph(text: string, x: number, top: number, width: number, style: Style): number {
    const lines: string[] = [];
    let used = Infinity;
    for (const word of text.split(' ')) {
      used += this.widthOf(` ${word}`, style);
      if (used <= width) lines[lines.length - 1] += ` ${word}`;
      else {
        lines.push(word);
        used = this.widthOf(word, style);
      }
    }
    const pitch = style.size * LINE_HEIGHT;
    lines.forEach((line, index) =>
      this.label(line, x, top + (index + 0.5) * pitch, { ...style, within: width }),
    );
    return lines.length * pitch;
  }

  box(box: Box, paint: Paint & { radius?: number }): void {
    this.boxes([box], paint);
  }

  boxes(boxes: Box[], { radius, ...paint }: Paint & { radius?: number }): void {
    this.marks.push({ paths: boxes.map((box) => outline(box, radius)), ...paint });
  }

  /** Black boxes as one shape, so that no seam shows where they touch. */
  blocks(boxes: Box[]): void {
    this.boxes(boxes, { fill: Ink.Black });
  }

  circle(x: number, y: number, radius: number, paint: Paint): void {
    this.box({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius }, { ...paint, radius });
  }

  rule(x: number, y: number, length: number, thickness: number): void {
    this.blocks([{ x, y: y - thickness / 2, width: length, height: thickness }]);
  }

  line(points: Point[], thickness: number): void {
    this.marks.push({ paths: [through(points, false)], stroke: thickness });
  }

  polygon(points: Point[], ink = Ink.Black): void {
    this.marks.push({ paths: [through(points, true)], fill: ink });
  }

  /** Takes SVG path data with the capitals M, L, C and Z only, and sets its origin at `at`. */
  path(data: string, [x, y]: Point, scale: number, { fill, stroke }: Paint): void {
    const pointsIn = (step: string): Point[] =>
      Array.from(step.matchAll(/(\S+) (\S+)/g), ([, right, down]) => [x + +right * scale, y + +down * scale]);
    const paths = data
      .split('M')
      .slice(1)
      .map((part) => ({
        steps: part.replace('Z', '').split(/[LC]/).map(pointsIn),
        closed: part.endsWith('Z'),
      }));
    this.marks.push({ paths, fill, stroke: stroke && stroke * scale });
  }

  private letter(runs: Lettering['runs'], y: number, { size, ink = Ink.Black }: Style): void {
    this.marks.push({ runs, baseline: y + (size * CAP_HEIGHT) / 2, size, ink });
  }
}

/** A length as a file holds it: to a hundredth of a point, far finer than any printer. */
export function rounded(length: number): number {
  return Math.round(length * 100) / 100;
}

const lengths = new Map<number, string>();

/** The same as text. Writing a fraction is slow, and a page has room for only so many. */
export function written(length: number): string {
  const hundredths = Math.round(length * 100);
  let text = lengths.get(hundredths);
  if (!text) lengths.set(hundredths, (text = `${hundredths / 100}`));
  return text;
}
