import { Shape } from '../../../firmware/board/paint/looks.ts';
import { Command } from '../../../firmware/profiles/common/panel-commands.ts';
import { Screen } from '../../../firmware/profiles/microbit/layout.ts';
import { Box, Job, Paint } from '../../../firmware/profiles/microbit/paint-job.ts';
import { faultUnless } from '../fault.ts';

const bytesIn = (word: number): number[] => [0, 8, 16, 24].map((shift) => (word >> shift) & 255);

/** How many pixels a corner takes from the column that is this far into it. */
function cutBy(radius: number, depth: number): number {
  let kept = radius;
  while (depth > 0 && depth * (depth - 1) + kept * (kept - 1) >= radius * radius) kept--;
  return radius - kept;
}

/** Stands in for the routines of paint-code.ts, which says what their arguments are. */
export class Painter {
  private readonly view: DataView;
  /** The colours are set in the panel's order of bytes, and go out as they lie. */
  private readonly strip: Uint16Array;

  constructor(
    private readonly job: Uint8Array,
    private readonly transmit: (command: Command, data: Uint8Array) => void,
  ) {
    this.view = new DataView(job.buffer, job.byteOffset);
    this.strip = new Uint16Array(job.buffer, job.byteOffset + Job.Strip);
  }

  tiles(count: number, look: number): void {
    for (let cell = 0; cell < count; cell++)
      this.tile(cell, ((this.job[Job.Trail + (cell >> 3)] >> (cell & 7)) & 1) * look);
  }

  tile(cell: number, look: number): void {
    const { job } = this;
    const column = (cell % job[Job.MazeWidth]) - job[Job.FirstColumn];
    const row = Math.floor(cell / job[Job.MazeWidth]) - job[Job.FirstRow];
    if (column < 0 || column >= job[Job.Columns] || row < 0 || row >= job[Job.Rows]) return;
    const [area, font, pair, lone] = [Job.Area, Job.Font, Job.Pair, Job.Lone].map((at) =>
      this.view.getInt32(at, true),
    );
    const [, , width, height] = bytesIn(area);
    const value = job[Job.Cells + cell];
    const isLone = value < job[Job.LoneBelow];
    job.set(
      (isLone ? [value] : [Math.floor(value / 10), value % 10]).map((digit) => digit + 48),
      Job.Text,
    );
    const placing = look === (Shape.Face as number) ? 0 : isLone ? lone : pair;
    this.paint(area + column * width + ((row * height) << 8), look | (look << 8), font, placing);
  }

  paint(area: number, style: number, font: number, placing: number): void {
    const [x, y, width, height] = bytesIn(area);
    const [look, shape] = bytesIn(style);
    const size = width * height;
    faultUnless(
      size && size <= this.strip.length && x + width <= Screen.Width && y + height <= Screen.Height,
      `An area of ${width} by ${height} at ${x}, ${y} is empty, or does not fit the strip or the screen.`,
    );
    for (let at = Job.Shapes, passed = 0; passed <= shape; at += Box.Size) {
      if (passed === shape) this.box(at, look, width, height);
      if (this.job[at] & Box.IsLast) passed++;
    }
    this.text(font, placing, this.colour(Paint.Ink, look), width, height);
    this.transmit(Command.Columns, Uint8Array.of(0, y, 0, y + height - 1));
    this.transmit(Command.Rows, Uint8Array.of(0, x, 0, x + width - 1));
    this.transmit(Command.Pixels, this.job.subarray(Job.Strip, Job.Strip + 2 * size));
  }

  private colour(paint: number, look: number): number {
    return this.view.getUint16(Job.Colours + 2 * (paint > Paint.Paper ? paint : paint + 4 * look));
  }

  private box(at: number, look: number, width: number, height: number): void {
    const [left, top, right, bottom] = [width, height, width, height].map((side, edge) => {
      const inset = this.view.getInt8(at + Box.Insets + edge);
      return inset < 0 ? ~inset : (inset * side + 64) >> 7;
    });
    const [columns, rows] = [width - left - right, height - top - bottom];
    const radius = (Math.min(columns, rows) * this.job[at + Box.Roundness]) >> 8;
    const colour = this.colour(this.job[at + Box.Paint] & ~Box.IsLast, look);
    for (let column = 0; column < columns; column++) {
      const cut = cutBy(radius, radius - Math.min(column, columns - 1 - column));
      const first = (left + column) * height + top;
      this.strip.fill(colour, first + cut, first + rows - cut);
    }
  }

  private text(font: number, placing: number, ink: number, width: number, height: number): void {
    const [, , pitch, rows] = bytesIn(font);
    const [length, top] = bytesIn(placing);
    for (let place = 0, x = placing >> 16; place < length; place++) {
      let bit = 8 * (font & 0xffff) + this.job[Job.Text + place] * pitch * rows;
      for (const end = x + pitch; x < end; x++)
        for (let y = top; y < top + rows; y++, bit++)
          if (this.job[bit >> 3] & (0x80 >> (bit & 7)) && x >= 0 && x < width)
            this.strip[x * height + y] = ink;
    }
  }
}
