/** Reads a class list as teachers save or paste it. Every row that is not taken as it stands gets a note. */
import { hasBadBytes } from '../../shared/text/decode-text.ts';
import { UsageError } from '../../shared/text/errors.ts';
import { fill } from '../../words/fill.ts';
import type { Language } from '../../words/languages.ts';
import { LEVEL_NAMES } from '../../shared/mazes/level-names.ts';
import { quote } from '../../shared/text/quote.ts';
import { oneLine } from '../layout.ts';
import { WORDS } from '../words.ts';
import { BULLET, setApart, titlesOf, totalsOf } from './captions.ts';
import { type Columns, filled, findHeader, guessColumns, headedColumns } from './columns.ts';
import { type Row, tableOf } from './table.ts';
import { folded, levelIn, roleOf } from './vocabulary.ts';

export const LARGEST_LIST_BYTES = 2 ** 20;
const MOST_CHILDREN = 1000;
/** Room for titles and for a header on every page. */
const MOST_ROWS = 2 * MOST_CHILDREN;
const MOST_COLUMNS = 200;
const LONGEST_NAME = 100;
/** How a .xlsx, .ods or .docx, a .xls or .doc, a PDF and a .rtf begin. */
const DOCUMENT = /^(?:PK\p{Cc}|\uFFFD{2}\p{Cc}|%PDF|\{\\rtf)/u;

export interface Child {
  /** Empty if the row has none, or none that can be printed. */
  name: string;
  /** The name of a level or a topic. */
  level?: string;
  group?: string;
}

export interface ClassList {
  children: Child[];
  notes: string[];
}

interface ListOptions {
  /** Of notes and errors. */
  lang: Language;
  canPrint: (name: string) => boolean;
  /** Groups that the teacher has named, by which their column is found in a list without a header. */
  groups?: string[];
}

type Words = (typeof WORDS)['en']['list'];

interface CleanRow extends Row {
  typed: string[];
}

/** Refuses what is not a list at all, or would give garbled names. */
export function checkListText(text: string, lang: Language): void {
  const words = WORDS[lang].list;
  if (text.length > LARGEST_LIST_BYTES) throw new UsageError(words.tooLarge);
  if (DOCUMENT.test(text)) throw new UsageError(words.workbook);
  // UTF-16 without a byte-order mark is full of zeros.
  const garbled = text.split(/\r\n?|\n/).findIndex((line) => hasBadBytes(line) || line.includes('\0'));
  if (garbled >= 0) throw new UsageError(fill(words.encoding, { row: garbled + 1 }));
}

function rowsOf(text: string, words: Words): CleanRow[] {
  const { rows, badQuote } = tableOf(text, (cell) => !!(roleOf(cell) ?? levelIn(cell)));
  if (badQuote) throw new UsageError(fill(words.quotes, { row: badQuote }));
  // "Ana, Ben, Cleo" on one line is three children.
  const across = rows.length === 1 ? rows[0].cells.filter((cell) => cell.trim()) : [];
  const isAcross =
    across.length > 2 && !across.slice(0, MOST_COLUMNS).some((cell) => levelIn(cell) ?? roleOf(cell));
  const upright = isAcross ? across.map((cell) => ({ number: rows[0].number, cells: [cell] })) : rows;
  if (upright.length > MOST_ROWS) throw new UsageError(words.tooMany);
  return upright
    .map(({ number, cells }) => {
      const typed = cells.slice(0, MOST_COLUMNS);
      return { number, typed, cells: typed.map((cell) => oneLine(cell).replace(/^"([^"]*)"$/, '$1')) };
    })
    .filter(({ cells }) => filled(cells).length);
}

function nameIn({ cells, typed }: CleanRow, columns: number[], isGuessed: boolean): string {
  const parts = filled(columns.map((place) => cells[place]));
  // One column of "Lopez, Ana" was cut at its comma.
  if (
    isGuessed &&
    filled(cells).length === 2 &&
    typed[columns[1]]?.startsWith(' ') &&
    !typed[columns[0]].endsWith(' ')
  )
    return parts.join(', ').replace(BULLET, '');
  // A "Name" column may hold the whole name, beside a column for a part of it.
  const whole = parts.find(
    (part) =>
      part.includes(' ') &&
      parts.every((other) => ` ${part.replace(',', '')} `.includes(` ${other.replace(',', '')} `)),
  );
  return (whole ?? parts.join(' ')).replace(BULLET, '');
}

function levelOfRow({ number, cells }: Row, columns: Columns, words: Words): string | undefined {
  const typed = filled(columns.level.map((place) => cells[place])).filter((cell) => !/^\p{Pd}+$/u.test(cell));
  const [first, second] = new Set(
    typed.map((cell) => {
      const level = levelIn(cell);
      if (level) return level;
      const tables = ['count', 'table'].map((family) => `${family}-2 ${words.range} ${family}-12`);
      const choices = [...LEVEL_NAMES, ...tables, 'tens', 'crossing-ten', 'doubles'].join(', ');
      throw new UsageError(fill(words.unknownLevel, { row: number, level: quote(cell), choices }));
    }),
  );
  if (second) throw new UsageError(fill(words.twoLevels, { row: number, first, second }));
  return first;
}

/** Children of one name may have different levels, so their sheets must not be mixed up. Returns notes. */
function markNamesakes(children: Child[], words: Words): string[] {
  const byName = new Map<string, Child[]>();
  for (const child of children) {
    const key = child.name.toLowerCase();
    byName.set(key, [...(byName.get(key) ?? []), child]);
  }
  return [...byName.values()].flatMap((namesakes) => {
    const [{ name }] = namesakes;
    if (!name || namesakes.length === 1) return [];
    namesakes.forEach((child, place) => (child.name += ` (${place + 1})`));
    return fill(words.sameName, { name: quote(name), count: namesakes.length });
  });
}

export function readClassList(text: string, { lang, canPrint, groups = [] }: ListOptions): ClassList {
  const words = WORDS[lang].list;
  checkListText(text, lang);
  const rows = rowsOf(text, words);
  const headerPlace = findHeader(rows.map(({ cells }) => cells));
  const header = rows[headerPlace]?.cells ?? [];
  // A list printed on several pages repeats its header.
  const body = rows
    .slice(headerPlace + 1)
    .filter(({ cells }) => !filled(cells).every(roleOf) && folded(cells.join()) !== folded(header.join()));
  const titles = headerPlace < 0 ? titlesOf(body) : [];
  const captions = [...titles, ...totalsOf(body.slice(titles.length))];
  const childRows = body.filter((row) => !captions.includes(row));
  const grid = childRows.map(({ cells }) => cells);
  const isGuessed = header.length < 2;
  const columns = isGuessed ? guessColumns(grid, groups.map(folded)) : headedColumns(header, grid);

  const leftOut = ({ number, cells }: Row): string =>
    fill(words.leftOut, { row: number, text: quote(filled(cells).join(' ')) });
  const notes = [...rows.slice(0, Math.max(0, headerPlace)), ...captions].map(leftOut);
  const [doubtful] = headerPlace < 0 && !titles.length ? setApart(childRows) : [];
  if (doubtful)
    notes.push(
      fill(words.maybeTitle, { row: doubtful.number, text: quote(filled(doubtful.cells).join(' ')) }),
    );
  if (!header.length && columns.name.length > 1)
    notes.push(fill(words.twoColumns, { name: quote(nameIn(childRows[0], columns.name, isGuessed)) }));
  const children = childRows.flatMap((row): Child[] => {
    const name = nameIn(row, columns.name, isGuessed);
    const level = levelOfRow(row, columns, words);
    const group = row.cells[columns.group[0]] || undefined;
    if (name.length > LONGEST_NAME)
      throw new UsageError(fill(words.longName, { row: row.number, most: LONGEST_NAME }));
    if (name && canPrint(name)) return [{ name, level, group }];
    if (name) notes.push(fill(words.unprintable, { row: row.number, name: quote(name) }));
    else if (level ?? group) notes.push(fill(words.noName, { row: row.number }));
    else {
      // Registers have numbered rows to spare.
      if (/\p{L}/u.test(row.cells.join(''))) notes.push(leftOut(row));
      return [];
    }
    return [{ name: '', level, group }];
  });
  if (!children.length) throw new UsageError(words.empty);
  if (children.length > MOST_CHILDREN) throw new UsageError(words.tooMany);
  return { children, notes: [...notes, ...markNamesakes(children, words)] };
}
