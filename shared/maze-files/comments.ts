/** Tells a comment from a spreadsheet's error, which also starts with #. Taken for a comment, it would hide a row. */

/** One cell, in any of a spreadsheet's languages: #REF!, #¡VALOR!, #NV, ### for a narrow column, or Err:502. */
export const SHEET_ERROR = /^\[?(?:#[¡¿]?\p{Lu}[\p{Lu}\d/_.]+[!?]?|#{2,}|\p{L}+:5\d\d)\]?$/u;
/** The errors that no comment looks like. */
const PLAINLY_AN_ERROR = /^\[?#(?:.*[!?/]|NV\b)/;
const NUMBER = /^\[?\d[\d.]*\]?$/;
const CELL = /[^\s,;|]+/g;

const cellsOf = (line: string): string[] => line.match(CELL) ?? [];

export function withoutComments(lines: string[]): string[] {
  const rows = lines
    .map(cellsOf)
    .filter((cells) => cells.length > 1 && cells.every((cell) => NUMBER.test(cell)));
  const widths = new Set(rows.map(({ length }) => length));
  const cutAt = (line: string, isError: (cell: string) => boolean): string => {
    for (const { 0: cell, index } of line.includes('#') ? line.matchAll(CELL) : [])
      if (cell.includes('#') && !isError(cell)) return line.slice(0, index + cell.indexOf('#'));
    return line;
  };
  return lines.map((line) => {
    const kept = cutAt(line, (cell) => SHEET_ERROR.test(cell));
    const cells = cellsOf(kept);
    const isRow = cells.every((cell) => NUMBER.test(cell) || SHEET_ERROR.test(cell));
    const hasNumber = cells.some((cell) => NUMBER.test(cell));
    // ### or #TODO is an error only where it fills a row to the length of the others, or where all rows have it.
    if (isRow && (widths.has(cells.length) || (!widths.size && hasNumber && kept.includes('###'))))
      return kept;
    const standsAsCell = (cell: string): boolean =>
      isRow ? cells.length > 1 : cells.slice(cells.indexOf(cell)).some((later) => NUMBER.test(later));
    return cutAt(kept, (cell) => PLAINLY_AN_ERROR.test(cell) && standsAsCell(cell));
  });
}
