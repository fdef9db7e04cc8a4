/** Tells children from titles, totals and a gradebook's own rows. In doubt a row is a child: a spare sheet does less harm. */
import { idPlace, repeatsAmong } from './ids.ts';
import { BULLET, columnsOf, filled, holdsIds, isCode, mostly, readsAsTitle } from './shapes.ts';
import { hasSummaryWords, hasTitleWords, isAdultsRole, levelIn } from './vocabulary.ts';

export interface Row {
  number: number;
  cells: string[];
}

/** Why a row is left out, or in doubt. Each is the key of a sentence. */
export type Verdict = 'leftOut' | 'repeated' | 'maybeTitle' | 'lacksId';

type Trait = (row: Row) => boolean;

const TITLE_ROWS = 3;

function firstWords({ cells }: Row): string {
  return cells.find((cell) => /\p{L}/u.test(cell) && cell !== 'o')?.replace(BULLET, '') ?? '';
}

const isTitleLike: Trait = (row) => readsAsTitle(firstWords(row));
const isOneCell: Trait = ({ cells }) => filled(cells).length === 1;
const endsInLowerCase: Trait = (row) => / \p{Ll}+$/u.test(firstWords(row));

/** A trait marks a row only if most rows lack it: in a list of "Pupil 1, Pupil 2", a digit makes no title. */
function markedBy(traits: Trait[], rows: Row[]): Trait {
  const rare = traits.filter((trait) => rows.filter(trait).length * 2 <= rows.length);
  return (row) => !row.cells.some(levelIn) && rare.some((trait) => trait(row));
}

function countWhile(rows: Row[], trait: Trait): number {
  return Math.max(
    0,
    rows.findIndex((row) => !trait(row)),
  );
}

const followsGap = (rows: Row[], place: number): boolean =>
  place > 0 && rows[place].number - rows[place - 1].number > 1;

/** The few rows above the list's only blank row. */
function setApart(rows: Row[]): Row[] {
  const [gap, ...more] = [...rows.keys()].filter((place) => followsGap(rows, place));
  return !more.length && gap <= TITLE_ROWS && gap * 2 < rows.length ? rows.slice(0, gap) : [];
}

function titlesOf(rows: Row[]): Row[] {
  const apart = setApart(rows);
  if (apart.length && apart.every(markedBy([isTitleLike, isOneCell, endsInLowerCase], rows))) return apart;
  return rows.slice(0, countWhile(rows, markedBy([isTitleLike], rows)));
}

/** The last child may be "Sam 2", so a row at the end must also stand apart, or read like "Total: 28". */
function totalsOf(rows: Row[]): Row[] {
  const from = rows.length - countWhile([...rows].reverse(), markedBy([isTitleLike], rows));
  const first = rows.findIndex(
    (row, place) =>
      place >= from && (followsGap(rows, place) || /^(?:total\b|\d+ )|:/i.test(firstWords(row))),
  );
  return first < 0 ? [] : rows.slice(first);
}

/** The first row of a list without a header, if it may be a title or a heading all the same. */
export function doubtfulTop(rows: Row[]): Row | undefined {
  const isOneWord: Trait = (row) => !firstWords(row).includes(' ');
  const isUnlike = (trait: Trait): boolean => trait(rows[0]) && !rows.slice(1).some(trait);
  return setApart(rows).length || (rows.length > 2 && [isOneWord, endsInLowerCase].some(isUnlike))
    ? rows[0]
    : undefined;
}

/** Titles, totals, and headings such as "Blue group" among the children. They are known before the columns are. */
export function captionsOf(rows: Row[], hasHeader: boolean): Set<Row> {
  const titles = hasHeader ? [] : titlesOf(rows);
  const rest = rows.slice(titles.length);
  const isWorded = markedBy([(row) => hasTitleWords(firstWords(row))], rest);
  const isAlone = markedBy([isOneCell], rest);
  const headings = rest.filter(
    (row, place) =>
      isOneCell(row) &&
      isWorded(row) &&
      (followsGap(rest, place) || isAlone(row) || firstWords(row).endsWith(':')),
  );
  return new Set([...titles, ...headings, ...totalsOf(rest)]);
}

/** How a name is written: which of its cells are filled, and whether it has a comma. */
const nameShape = (cells: string[]): string => cells.map((cell) => (cell ? cell.includes(',') : '')).join();

/** Judges each row beside the others. `names` are the places of the name's columns, and `id` that of the children's ids. */
export function oddRows(
  rows: Row[],
  names: number[],
  header: string[],
): { verdicts: Map<Row, Verdict>; id?: number } {
  const partsOf = ({ cells }: Row): string[] => names.map((place) => cells[place] ?? '');
  const nameOf = (row: Row): string => filled(partsOf(row)).join(' ').replace(BULLET, '');
  const verdicts = new Map<Row, Verdict>();

  const withNames = rows.map((row) => ({ row, cells: row.cells, name: nameOf(row) }));
  const id = idPlace(withNames, header);
  for (const { row } of repeatsAmong(withNames, id)) verdicts.set(row, 'repeated');
  const named = rows.filter((row) => nameOf(row) && !verdicts.has(row));
  const ids = columnsOf(named.map(({ cells }) => cells)).flatMap((column, place) =>
    !names.includes(place) && column.length * 2 >= named.length && holdsIds(column) ? place : [],
  );
  const lacked = ({ cells }: Row): number =>
    ids.filter((place) => !cells[place] || !isCode(cells[place])).length;
  const shapes = new Set(named.filter((row) => !lacked(row)).map((row) => nameShape(partsOf(row))));
  const firstWhole = named.findIndex((row) => !lacked(row));
  const isAdult: Trait = ({ cells }) =>
    cells.some((cell, place) => !names.includes(place) && isAdultsRole(cell));
  const hasAdults = named.filter(isAdult).length * 2 < named.length;
  const isWorded = markedBy(
    [(row) => hasTitleWords(nameOf(row)), (row) => !ids.length && /[,;]/.test(nameOf(row))],
    named,
  );
  const areShapesAlike = mostly(named, (row) => shapes.has(nameShape(partsOf(row))));

  named.forEach((row, place) => {
    const name = nameOf(row);
    const lacksAll = ids.length > 0 && lacked(row) === ids.length;
    const hasFigures = row.cells.some((cell, at) => !names.includes(at) && /^[-\d.,/% ]+$/.test(cell));
    const isOddName = (areShapesAlike && !shapes.has(nameShape(partsOf(row)))) || / \p{Ll}+$/u.test(name);
    const isNoChild =
      (hasAdults && isAdult(row)) ||
      (lacked(row) > 0 && hasSummaryWords(name)) ||
      (lacksAll && (readsAsTitle(name) || (hasFigures && isOddName && place < firstWhole)));
    if (isNoChild) verdicts.set(row, 'leftOut');
    else if (lacksAll) verdicts.set(row, 'lacksId');
    else if (hasSummaryWords(name) || isWorded(row)) verdicts.set(row, 'maybeTitle');
  });
  return { verdicts, id };
}
