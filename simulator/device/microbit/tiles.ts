import { Glyph } from '../../../firmware/profiles/microbit/layout.ts';
import { Job } from '../../../firmware/profiles/microbit/tile-job.ts';

/** Stands in for the machine code that paints a row of tiles. */
export function paintTiles(
  bytesAt: (address: number, length?: number) => Uint8Array,
  [rowAt, numbersAt, countAndTrail, jobAt]: number[],
): void {
  const job = new Int32Array(bytesAt(jobAt).buffer);
  const [size, font] = [job[Job.TileSize], bytesAt(job[Job.Font])];
  bytesAt(numbersAt, countAndTrail & 255).forEach((value, place) => {
    const tile = bytesAt(rowAt + place * size, size);
    tile.set(bytesAt(job[Job.Blanks] + ((countAndTrail >> (8 + place)) & 1) * size, size));
    const isLone = value < job[Job.LoneBelow];
    let at = job[isLone ? Job.LoneAt : Job.PairAt];
    for (const digit of isLone ? [value] : [Math.floor(value / 10), value % 10]) {
      for (const bits of font.subarray(digit * Glyph.NarrowPitch, (digit + 1) * Glyph.NarrowPitch)) {
        for (let y = 0; y < Glyph.DigitHeight; y++)
          if (bits & (0x80 >> y)) tile.set([job[Job.Ink], job[Job.Ink] >> 8], at + 2 * y);
        at += job[Job.ColumnSize];
      }
    }
  });
}
