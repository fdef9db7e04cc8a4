/** Cuts a saved or pasted list into rows of cells. */
import Papa from 'papaparse';
import { ADDRESS, filled, mostly } from './shapes.ts';

export interface TypedRow {
  /** As a spreadsheet counts, from 1. */
  number: number;
  typed: string[];
  /** It has another separator than the others, so its cells may not line up with theirs. */
  isStray?: boolean;
}

interface Table {
  rows: TypedRow[];
  /** The first row with a quotation mark that swallows what follows. */
  badQuote?: number;
}

/** Commas come last, since a name may have one. */
const SEPARATORS = ['\t', ';', '|', ','];
const ROWS_TO_SAMPLE = 60;
/** Empty, a ruled line, the fence of a chat's code block, or Excel's note of the separator. */
const NO_CONTENT = /^(?:sep=|```\w*)?[\s\-=_*.,;:|"]*$/i;
const GROUP_LINE = /^([^:,;\t"]{1,30}): *([^:\t]*,[^:\t]*)$/;
const RECIPIENT = /<[^\s<>@]+@[^\s<>@]+>/g;

function cut(text: string, separator: string): Table {
  const { data, errors } = Papa.parse(text, { delimiter: separator, newline: '\n' });
  const rows: TypedRow[] = [];
  data.forEach((typed, index) => {
    if (!NO_CONTENT.test(typed.join(''))) rows.push({ number: index + 1, typed });
  });
  return { rows, badQuote: errors[0] && errors[0].row + 1 };
}

/** A mail's recipients. Each ends at its address, since "Holt, Mira" has a separator of its own. */
function recipientsIn(lines: string[]): TypedRow[] {
  return lines.flatMap((line, index) =>
    line
      .replace(/^\p{L}{1,3} ?:/u, '')
      .replace(/(@[^\s,;>]+>?)/g, '$1;')
      .split(';')
      .map((item) => item.replace(/^[\s,]+/, ''))
      .filter(Boolean)
      .map((item) => {
        const name = item.replace(ADDRESS, '').replace('<>', '').trim();
        return { number: index + 1, typed: [name.replace(/^'(.*)'$/, '$1'), ADDRESS.exec(item)?.[0] ?? ''] };
      }),
  );
}

/** "Red: Ana, Ben, Cleo" is three children of one group. */
function membersIn(lines: string[]): TypedRow[] {
  return lines.flatMap((line, index) => {
    const [, group = '', names = line] = GROUP_LINE.exec(line) ?? [];
    return filled(names.split(',').map((name) => name.trim())).map((name) => ({
      number: index + 1,
      typed: [name, group],
    }));
  });
}

/** Rows that were typed into a pasted list have the typist's separator. */
function recut(rows: TypedRow[], isKnown: (cell: string) => boolean): TypedRow[] {
  const whole = rows.filter(({ typed }) => typed.length > 1);
  const others = SEPARATORS.filter((other) => !whole.some(({ typed }) => typed.join('').includes(other)));
  const widths = new Set(whole.map(({ typed }) => typed.length));
  // Where most rows have one cell, a comma in one of them is a part of its name.
  const isUsual = (separator: string): boolean =>
    mostly(rows, ({ typed }) => typed.length > 1 || typed[0].includes(separator)) &&
    (whole.length > 1 || mostly(rows.slice(1), ({ typed }) => typed[0].includes(separator)));
  return rows.map((row) => {
    if (row.typed.length > 1 || !whole.length) return row;
    const typed = SEPARATORS.map((other) => row.typed[0].split(other)).find(
      (cells, place) =>
        cells.length > 1 &&
        (filled(cells).every(isKnown) ||
          (others.includes(SEPARATORS[place]) && widths.has(cells.length) && isUsual(SEPARATORS[place]))),
    );
    return typed ? { ...row, typed, isStray: true } : row;
  });
}

/**
 * The separator is the one that cuts half the rows, or that lays bare a word which `isKnown`: a heading or a
 * level. The library's own guess fails on a title, on one column, and on rows of different lengths.
 */
export function tableOf(text: string, isKnown: (cell: string) => boolean): Table {
  const lines = text.split(/\r\n?|\n/);
  if (lines.some((line) => (line.match(RECIPIENT)?.length ?? 0) > 1 && !line.includes('\t')))
    return { rows: recipientsIn(lines) };
  const sample = lines.filter((line) => !NO_CONTENT.test(line)).slice(0, ROWS_TO_SAMPLE);
  if (mostly(sample, (line) => GROUP_LINE.test(line))) return { rows: membersIn(lines) };
  const trials = SEPARATORS.map((separator) => {
    const { rows } = cut(sample.join('\n'), separator);
    const cutRows = rows.filter(({ typed }) => typed.length > 1);
    const known = cutRows.filter(({ typed }) => typed.slice(0, ROWS_TO_SAMPLE).some(isKnown)).length;
    return { separator, known, cuts: cutRows.length, cutsHalf: cutRows.length * 2 >= rows.length };
  });
  const mostKnown = Math.max(...trials.map(({ known }) => known));
  const byWords = trials.find(({ known }) => known && known === mostKnown);
  const byRows = trials.find(({ cutsHalf }) => cutsHalf);
  // A comma may lay bare a header that was typed above a paste, or the surname of "Kind, Ana".
  const isOutdone =
    byWords?.separator === ',' && byRows && (byRows.separator === '\t' || byRows.cuts >= byWords.cuts);
  const best = isOutdone ? byRows : (byWords ?? byRows);
  // Columns copied from a PDF are apart by several spaces, and typed ones by a dash.
  const isSpaced =
    !byRows && sample.length > 2 && mostly(sample, (line) => /\S(?: {2,}| [-–] )\S/.test(line));
  const { rows, badQuote } = isSpaced
    ? cut(lines.map((line) => line.trim().replace(/ [-–] | {2,}/g, '\t')).join('\n'), '\t')
    : cut(lines.join('\n'), best?.separator ?? '\t');
  return { rows: recut(rows, isKnown), badQuote };
}
