/** Paints rows of tiles with short digits in machine code. Espruino's Graphics would take 300 ms for a scroll. */
import { Limit } from '../../../../shared/engine/maze.ts';
import type { Tiling } from '../../common/tiling.ts';
import { Glyph } from '../layout.ts';
import { Job } from '../tile-job.ts';
import { flatBuffer, tiles } from './machine.ts';

const font = new Uint8Array(E.toArrayBuffer(E.toFlatString(atob(NARROW_FONT_BITS))));
const job = new Int32Array(flatBuffer(Job.Words * 4));
/** A maze's own cells may lie in pieces. */
const numbers = new Uint8Array(flatBuffer(Limit.LargestSide));

/**
 * `blanks` has the pixels of a plain tile, then those of one of the trail. The result fills `row` with tiles
 * for these cells: of the trail, where they have a bit in `trailBits`.
 */
export function tileRowPainter(
  tiling: Tiling,
  blanks: Uint8Array,
  row: Uint8Array,
  loneBelow: number,
  ink: number,
): (cells: Sequence<number>, trailBits: number) => void {
  const column = tiling.tileHeight * 2;
  const pairAt = tiling.inkLeft * column + tiling.inkTop * 2;
  const rowAt = E.getAddressOf(row, true);
  const jobAt = E.getAddressOf(job, true);
  const numbersAt = E.getAddressOf(numbers, true);
  // In the order of Job. The panel takes a colour's high byte first.
  job.set([
    E.getAddressOf(blanks, true),
    tiling.tileWidth * column,
    column,
    pairAt,
    pairAt + (Glyph.NarrowPitch >> 1) * column,
    loneBelow,
    E.getAddressOf(font, true),
    (ink >> 8) | ((ink & 255) << 8),
  ]);
  return (cells, trailBits) => {
    numbers.set(cells);
    tiles(rowAt, numbersAt, cells.length | (trailBits << 8), jobAt);
  };
}
