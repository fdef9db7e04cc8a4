/** What a cell or a column looks like, whatever its language. A column is given as its filled cells. */
import { folded, hasTitleWords, isColour, levelIn } from './vocabulary.ts';

export const ADDRESS = /[^\s@<>(),;]{1,64}@[^\s@<>(),;]{1,200}/;
/** A number, a letter or a mark before an item. Word's bullets paste as "o", "·" or a private character. */
export const BULLET =
  /^(?:\(?\d+(?:[.)] ?| [-–] | (?=\p{Lu}))|[a-z][.)] |[-–o] |[•·*§▪◦●○■□☐➢✓\p{Co}] ?)(?=\p{L})/u;
/** A number, a date, an ID or an e-mail address. */
const CODE = /^\P{L}*$|^(?!\S*\s).*[\d@]/u;
const SEX =
  /^(?:[mfwhdv]|(?:fe)?male|boy|girl|männlich|weiblich|masculino?|f[ée]m[ie]nino?|hombre|mujer|fille|garçon)$/i;
const MOST_GROUPS = 8;

export function filled(cells: (string | undefined)[]): string[] {
  return cells.filter((cell): cell is string => !!cell);
}

export function columnsOf(rows: string[][]): string[][] {
  const width = Math.max(0, ...rows.map((cells) => cells.length));
  return Array.from({ length: width }, (_, place) => filled(rows.map((cells) => cells[place])));
}

/** At least half, of at least one. */
export function mostly<Item>(items: Item[], fits: (item: Item) => unknown): boolean {
  return items.length > 0 && items.filter(fits).length * 2 >= items.length;
}

export const isCode = (cell: string): boolean => CODE.test(cell.replace(BULLET, ''));

export const isWords = (cell: string): boolean => !isCode(cell) && !/^(?:o|[a-z][.)]|[ivx]+[.)])$/.test(cell);

export const hasSeveralWords = (cell: string): boolean => cell.replace(BULLET, '').includes(' ');

export const isInCapitals = (text: string): boolean => /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);

export const readsAsTitle = (text: string): boolean => /\d/.test(text) || hasTitleWords(text);

export function variety(column: string[]): number {
  return new Set(column.map(folded)).size;
}

export function holdsSexes(column: string[]): boolean {
  return column.every((cell) => SEX.test(cell)) && variety(column.filter((cell) => !/^d$/i.test(cell))) <= 2;
}

export function holdsLevels(column: string[]): boolean {
  // Where there is a table 1, children sit at them.
  return mostly(column, levelIn) && !column.some((cell) => /^table ?1$/i.test(cell));
}

/** A few values that repeat, or that are colours or grades. Beside whole names, one repeat in three is enough. */
export function holdsGroups(column: string[], isBesideWholeNames = false): boolean {
  if (!column.length || holdsSexes(column)) return false;
  if (
    column.every((cell) => /^[A-F][-+*]?$/i.test(cell)) ||
    mostly(column, (cell) => isWords(cell) && hasTitleWords(cell))
  )
    return true;
  const [kinds, { length }] = [variety(column), column];
  if (column.filter(isColour).length * 4 > length * 3) return true;
  if (kinds > MOST_GROUPS || !column.every((cell) => isWords(cell) && cell.length > 1)) return false;
  return isBesideWholeNames
    ? kinds * 3 <= length * 2 || column.every((cell) => /^\S+s$/.test(cell))
    : length > 3 && kinds * 2 <= length;
}

/** Addresses, IDs or a count of the rows, but not marks or dates. */
export function holdsIds(column: string[]): boolean {
  const isId = (cell: string, place: number): boolean =>
    ADDRESS.test(cell) ||
    Number(cell) === place + 1 ||
    (isCode(cell) && /^[\p{L}\d_]{3,}$|^\w+-\d+$/u.test(cell));
  return column.length > 1 && mostly(column.map(isId), Boolean) && variety(column) > (column.length * 3) / 4;
}
