/** Works out the board's size from its rows, or says which row is out of shape. */
import { Limit } from '../engine/maze.ts';
import { UsageError } from '../text/errors.ts';
import { NUMBER_LIKE, type Row, typicalRow } from './maze-file-rows.ts';
import { quote } from '../text/quote.ts';
import { MazeFileError, type Remark } from './remarks.ts';
import { type Size, sizeText } from '../mazes/size.ts';
import { SIZE_RANGE, isBoardSize } from './size-text.ts';

function checkRectangle(rows: Row[]): void {
  const typical = typicalRow(rows);
  const width = typical.words.length;
  const columns = typical.fields.flatMap((field, place) => (field ? [place] : []));
  rows.forEach((row, index) => {
    const isShort = row.words.length < width;
    const gap = columns.findIndex((place) => row.fields[place] === '');
    const where = (column: number): Remark => ({
      key: 'where',
      gaps: { row: index + 1, column: column + 1, line: row.number },
    });
    const count = row.words.length;
    if (!row.words.some((word) => /\d/.test(word)) && count !== width)
      throw new MazeFileError('textBetween', { line: row.number, text: quote(row.text.trim()) });
    if (gap >= 0 && (isShort || gap > 0)) throw new MazeFileError('emptyCell', { where: where(gap) });
    if (count === width) return;
    const stray = row.words.findIndex((word) => !NUMBER_LIKE.test(word));
    if (stray >= 0) throw new MazeFileError('stray', { where: where(stray), text: quote(row.words[stray]) });
    const other = rows.indexOf(typical) + 1;
    throw new MazeFileError('uneven', {
      where: where(gap < 0 ? Math.min(count, width) : gap),
      count,
      other,
      width,
    });
  });
}

function sizesHolding(count: number): Size[] {
  const squareness = ({ width, height }: Size): number => Math.abs(width - height);
  return Array.from({ length: Limit.LargestSide }, (_, index) => Limit.LargestSide - index)
    .map((width) => ({ width, height: count / width }))
    .filter((size) => Number.isInteger(size.height) && isBoardSize(size))
    .sort((a, b) => squareness(a) - squareness(b));
}

/** The size that was asked for, if the numbers fill it, or else the shape of the rows. */
export function sizeOf(rows: Row[], wanted?: Size): Size {
  const count = rows.reduce((sum, row) => sum + row.words.length, 0);
  if (wanted) {
    const needed = wanted.width * wanted.height;
    if (count === needed) return wanted;
    if (rows.length === wanted.height) checkRectangle(rows);
    throw new UsageError(`--size ${sizeText(wanted)} needs ${needed} numbers, and the file has ${count}.`);
  }
  if (rows.length === 1 || rows.length === count) {
    const sizes = sizesHolding(count).slice(0, 2);
    const choices = sizes.map((size) => `--size ${sizeText(size)}`).join(' or ');
    const advice = choices
      ? `Add ${choices} (width first).`
      : `No --size from ${SIZE_RANGE} holds that many.`;
    throw new MazeFileError('oneRun', { count, advice });
  }
  checkRectangle(rows);
  const size = { width: count / rows.length, height: rows.length };
  if (isBoardSize(size)) return size;
  const advice = sizesHolding(count).length ? ' If the lines are not its rows, add --size.' : '';
  throw new MazeFileError('badSize', { ...size, least: Limit.SmallestSide, most: Limit.LargestSide, advice });
}
