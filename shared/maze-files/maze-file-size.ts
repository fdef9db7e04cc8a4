/** Works out the board's size from its rows, or says which row is out of shape. */
import { Limit } from '../engine/maze.ts';
import { UsageError } from '../text/errors.ts';
import { NUMBER_LIKE, type Row, typicalRow } from './maze-file-rows.ts';
import { counted, quote } from '../text/quote.ts';
import { SIZE_RANGE, type Size, isBoardSize, sizeText } from './size-text.ts';

function checkRectangle(rows: Row[]): void {
  const typical = typicalRow(rows);
  const width = typical.words.length;
  const columns = typical.fields.flatMap((field, place) => (field ? [place] : []));
  rows.forEach((row, index) => {
    const isShort = row.words.length < width;
    const gap = columns.findIndex((place) => row.fields[place] === '');
    const where = `Row ${index + 1}, column ${(gap < 0 ? Math.min(row.words.length, width) : gap) + 1} (line ${row.number})`;
    if (!row.words.some((word) => /\d/.test(word)) && row.words.length !== width) {
      throw new UsageError(
        `Line ${row.number}: ${quote(row.text.trim())} stands between rows of numbers. Put # before it, or remove it.`,
      );
    }
    if (gap >= 0 && (isShort || gap > 0))
      throw new UsageError(`${where} is empty. Every cell needs a number.`);
    const stray = row.words.findIndex((word) => !NUMBER_LIKE.test(word));
    if (stray >= 0 && row.words.length !== width) {
      throw new UsageError(
        `Row ${index + 1}, column ${stray + 1} (line ${row.number}): ${quote(row.words[stray])} is not a number. Correct or remove it.`,
      );
    }
    if (row.words.length !== width) {
      throw new UsageError(
        `${where}: this row has ${counted(row.words.length, 'number')}, but row ${rows.indexOf(typical) + 1} has ${width}. ` +
          'Make all rows the same length, or add --size to fold the numbers.',
      );
    }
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
    throw new UsageError(
      `The file has ${counted(count, 'number')} in one run, with no rows. ` +
        (choices ? `Add ${choices} (width first).` : `No --size from ${SIZE_RANGE} holds that many.`),
    );
  }
  checkRectangle(rows);
  const size = { width: count / rows.length, height: rows.length };
  if (isBoardSize(size)) return size;
  throw new UsageError(
    `The board is ${size.width} wide and ${size.height} tall. Boards go from ${SIZE_RANGE}.` +
      (sizesHolding(count).length ? ' If the lines are not its rows, add --size.' : ''),
  );
}
