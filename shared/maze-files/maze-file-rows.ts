/** Finds the rows of numbers among a maze's lines. */
import { Limit } from '../engine/maze.ts';
import { SHEET_ERROR } from './comments.ts';
import { MazeFileError, type Remark } from './remarks.ts';
import type { Line, Section } from './maze-file-lines.ts';
import { quote } from '../text/quote.ts';

export interface Row extends Line {
  /** With an empty one for each empty spreadsheet cell. */
  fields: string[];
  words: string[];
}

/** A number, even if mistyped. */
export const NUMBER_LIKE = /^\D?(?:\d{1,3}|1000)(?:\.\d+(?:e[-+]\d+)?)?\D?$/i;
const WORD = /\p{L}{2}/u;
/** Up to this many words, as in "Week 3 of 12", a line with a word in it may be a title. */
const SHORT_TITLE = 4;

function toRow(line: Line): Row {
  // Where semicolons or tabs separate, a comma is the decimal mark.
  const text = /[;\t]/.test(line.text) ? line.text.replace(/(\d),(?=\d+ *(?:[;\t]|$))/g, '$1.') : line.text;
  const fields = text
    .replace(/ +/g, ' ')
    .replace(/\[ /g, '[')
    .replace(/ \]/g, ']')
    .split(/[,;|\t]/)
    .flatMap((field) => field.trim().split(' '));
  return { ...line, fields, words: fields.filter(Boolean) };
}

function isMostlyNumbers(row: Row): boolean {
  return (
    row.words.filter((word) => NUMBER_LIKE.test(word) || SHEET_ERROR.test(word)).length * 2 > row.words.length
  );
}

/** Too little is left of it to be mostly numbers, but it is no title either, as "Week 3 of 12" is. */
function isBrokenRow({ words }: Row, width: number): boolean {
  const text = words.join(' ');
  if (/\[\d+\]/.test(text)) return !words.some((word) => /^(?:goal|meta|arrivée|ziel)/i.test(word));
  if (/\d (?:of|de|sur|von) \d/.test(text) || (/^\p{Lu}\p{L}/u.test(text) && !/\d \d/.test(text)))
    return false;
  const numbers = words.filter((word) => /^\d{1,3}$/.test(word)).length;
  return words.length === width
    ? numbers >= Math.max(1, width - 2)
    : numbers >= Math.max(2, width - 2) && numbers < width;
}

/** The first row of the commonest length, so that an error blames the odd one out. */
export function typicalRow(rows: Row[]): Row {
  const counts = new Map<number, number>();
  for (const { words } of rows) counts.set(words.length, (counts.get(words.length) ?? 0) + 1);
  const count = (row: Row): number => counts.get(row.words.length) ?? 0;
  return rows.reduce((best, row) => (count(row) > count(best) ? row : best));
}

/** Sets aside a title and a footnote, but keeps a row with a typing error, for the error to be named. */
export function rowsOf({ body, rules }: Section): { rows: Row[]; leftOut: Row[] } {
  const lines = body.map(toRow);
  const numeric = lines.filter(isMostlyNumbers);
  if (!numeric.length) throw new MazeFileError('noRows');
  const width = typicalRow(numeric).words.length;
  const isRow = (line: Row): boolean => {
    const hasWord = line.words.some((word) => WORD.test(word) && !SHEET_ERROR.test(word));
    if (line.words.length !== width)
      return isMostlyNumbers(line) && (!hasWord || line.words.length > SHORT_TITLE);
    return isMostlyNumbers(line) || (!hasWord && line.words.some((word) => /^\d+$/.test(word)));
  };
  // Where the rules head the board, all that stands above them is title, numbers too.
  const below = lines.filter((line) => line.number > (rules?.number ?? 0));
  const above = lines.filter((line) => line.number < (rules?.number ?? 0));
  const isHeaded = below.some(isRow) && !above.some((line) => isRow(line) && line.words.length === width);
  const candidates = isHeaded ? below : lines;
  let [first, end] = [candidates.findIndex(isRow), candidates.findLastIndex(isRow) + 1];
  const isBrokenBeside = (line: Row | undefined, row: Row): boolean =>
    !!line && Math.abs(line.number - row.number) === 1 && isBrokenRow(line, width);
  if (end && isBrokenBeside(candidates[first - 1], candidates[first])) first--;
  if (end && isBrokenBeside(candidates[end], candidates[end - 1])) end++;
  if (rules && !isHeaded && below.some(isRow))
    throw new MazeFileError('rulesBetween', { line: rules.number });
  return {
    rows: candidates.slice(first, end),
    leftOut: [...candidates.slice(0, first), ...candidates.slice(end)],
  };
}

function isCounting(words: string[]): boolean {
  return (
    words.length > 3 && [0, 1].some((first) => words.every((word, place) => word === `${first + place}`))
  );
}

/** The places of the spreadsheet columns that are empty in every row, and have numbers on both sides. */
function emptyInnerColumns(rows: Row[]): number[] {
  const filled = rows.map(({ fields }) => fields.map(Boolean));
  const [first, last] = [filled[0].indexOf(true), filled[0].lastIndexOf(true)];
  return [...filled[0].keys()].filter(
    (place) => place > first && place < last && !filled.some((row) => row[place]),
  );
}

/** What could be read two ways, and which way it was. */
export function doubtsAbout(rows: Row[], leftOut: Row[]): Remark[] {
  const doubts: Remark[] = [];
  const width = rows[0].words.length;
  const rowLike = leftOut.find(({ words }) => {
    const numbers = words.filter((word) => NUMBER_LIKE.test(word)).length;
    return numbers === width || (numbers > 0 && words.length === width);
  });
  if (rowLike) doubts.push({ key: 'readAsText', gaps: { line: rowLike.number, text: quote(rowLike.text) } });
  if (isCounting(rows[0].words)) doubts.push({ key: 'countsColumns', gaps: { line: rows[0].number } });
  if (isCounting(rows.map((row) => row.words[0]))) doubts.push({ key: 'countsRows' });
  const empty = emptyInnerColumns(rows).map((place) => place + 1);
  const columns = empty.slice(0, Limit.LargestSide).join(', ');
  if (empty.length) doubts.push({ key: 'emptyColumns', gaps: { count: empty.length, columns } });
  return doubts;
}
