/** Finds a list's header: by its words where they are known, and otherwise by what stands below it. */
import { columnsOf, filled, hasSeveralWords, holdsGroups, holdsLevels, holdsSexes } from './shapes.ts';
import { isCode, isWords, mostly, readsAsTitle, variety } from './shapes.ts';
import { folded, isNearLevel } from './vocabulary.ts';

const ROWS_ABOVE_HEADER = 20;
const ROWS_TO_COMPARE = 100;

/** How far a cell is unlike the column below it: 2 is enough to head it, and a value of the column rules it out. */
function unlikeness(cell: string | undefined, column: string[]): number {
  if (!cell || !column.length) return 0;
  const areCodes = mostly(column, isCode) && column.filter(isWords).length * 4 <= column.length;
  const isValue = column.some((other) => folded(other) === folded(cell));
  if (isValue || (areCodes && /^\S*\d|\S@/.test(cell) && isCode(cell))) return -4;
  if (holdsLevels(column)) return isNearLevel(cell) ? -4 : 2;
  if (areCodes) return /^(?:-+|\?|n\/?a|abs(?:ent)?|new|tbc)$/i.test(cell) ? 0 : 2;

  if (holdsSexes(column) || (column.length > 1 && column.every((other) => /^[A-F][-+*]?$/.test(other))))
    return cell.length > 2 && !holdsSexes([cell]) ? 2 : -4;
  if (holdsGroups([cell]) && !readsAsTitle(cell)) return -4;
  if (column.every(hasSeveralWords)) return hasSeveralWords(cell) && !/ \p{Ll}+$/u.test(cell) ? 0 : 1;
  return holdsGroups(column, true) || variety(column) * 2 <= column.length ? 1 : 0;
}

function unlikenessOf(cells: string[], others: string[][]): number {
  const columns = columnsOf(others.filter((other) => other.join() !== cells.join()));
  return columns.reduce((sum, column, place) => sum + unlikeness(cells[place], column), 0);
}

function byWords(top: string[][], isHeading: (cell: string) => unknown): number {
  const scores = top.map((cells, place) => {
    const headings = cells.filter(isHeading).length;
    const width = filled(cells).length;
    if (headings !== 1 || width === 1) return headings && headings + (width > 1 ? 0.5 : 0);
    // Among rows like itself, "Anna,Kind" is a child.
    const isLikeIt = (above: string[]): boolean =>
      filled(above).length >= width && !readsAsTitle(filled(above).find(isWords) ?? '');
    if (top.slice(0, place).some(isLikeIt)) return 0;
    if (!cells.some((cell) => /^(?:kind|child)$/i.test(cell))) return 1.5;
    return unlikenessOf(cells, top.slice(place + 1)) < 0 ? 0 : 0.5;
  });
  const best = Math.max(0, ...scores);
  return best ? scores.indexOf(best) : -1;
}

/** Only the first row that is about as wide as those below it can be the header. */
function byShape(rows: string[][]): number {
  const widths = rows.map((cells) => filled(cells).length).sort((a, b) => a - b);
  const usual = widths[widths.length >> 1];
  const place = rows.findIndex((cells) => filled(cells).length >= Math.max(2, usual - 1));
  if (place < 0 || place >= ROWS_ABOVE_HEADER) return -1;
  return unlikenessOf(rows[place], rows.slice(place + 1, place + ROWS_TO_COMPARE)) >= 2 ? place : -1;
}

/** The header's place among the rows, or -1. */
export function findHeader(rows: string[][], isHeading: (cell: string) => unknown): number {
  const [worded, shaped] = [byWords(rows.slice(0, ROWS_ABOVE_HEADER), isHeading), byShape(rows)];
  // A known word alone on its row may be a title above a header in another language.
  return worded < 0 || (shaped > worded && filled(rows[worded]).length === 1) ? shaped : worded;
}
