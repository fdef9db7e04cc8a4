/** Works out which rows of a list are children and what each column holds, and lets the teacher overrule both. */
import { hasBadBytes } from '../../text/decode-text.ts';
import { UsageError } from '../../text/errors.ts';
import type { Language } from '../../../words/languages.ts';
import { oneLine } from '../../text/one-line.ts';
import { inGroups } from './groups.ts';
import {
  NAME_ROLES,
  ROLES,
  type Role,
  type Roles,
  guessedRoles,
  headedRoles,
  withParticles,
} from './columns.ts';
import { findHeader } from './header.ts';
import { type Row, type Verdict, captionsOf, doubtfulTop, oddRows } from './rows.ts';
import { columnsOf, filled, hasSeveralWords, isWords, mostly, variety } from './shapes.ts';
import { type TypedRow, tableOf } from './table.ts';
import { folded, hasTitleWords, headingOf, levelIn } from './vocabulary.ts';
import { listWords } from './words.ts';

export const LARGEST_LIST_BYTES = 2 ** 20;
/** Room for 1,000 children with titles, and for a row for each of a class's assignments. */
const MOST_ROWS = 2000;
const MOST_COLUMNS = 200;
/** Longer than any name, and short enough to search quickly. */
const LONGEST_CELL = 300;
/** How a .xlsx, .ods or .docx, a .xls or .doc, a PDF and a .rtf begin. */
const DOCUMENT = /^(?:PK\p{Cc}|\uFFFD{2}\p{Cc}|%PDF|\{\\rtf)/u;

/** The teacher's choices, by the keys of columns and rows. Those come from the content, so they outlast an edit. */
export interface ListOverrides {
  roles?: Record<string, Role>;
  isChild?: Record<string, boolean>;
}

export interface SurveyOptions {
  /** Of notes and errors. */
  lang: Language;
  /** Groups that the teacher has named, by which their column is found. */
  groups?: string[];
  /** Headings that the teacher has named, by which the header is found. */
  headings?: string[];
  overrides?: ListOverrides;
}

export interface ListColumn {
  key: string;
  place: number;
  heading: string;
  /** The children's filled cells. */
  cells: string[];
  role: Role;
}

export interface ListRow extends Row {
  key: string;
  isChild: boolean;
  verdict?: Verdict | 'header' | 'misfit' | 'spare';
}

export interface Survey {
  columns: ListColumn[];
  rows: ListRow[];
  roles: Roles;
  /** Set where two columns were guessed to be one name. They are then printed in their order, with this between. */
  joint?: string;
  /** The place of the column that holds the school's own id for each child. */
  id?: number;
}

type CutRow = TypedRow & Row;

/** Refuses what is not a list at all, or would give garbled names. */
export function checkListText(text: string, lang: Language): void {
  const t = listWords(lang);
  if (text.length > LARGEST_LIST_BYTES) throw new UsageError(t('tooLarge'));
  if (DOCUMENT.test(text)) throw new UsageError(t('workbook'));
  // UTF-16 without a byte-order mark is full of zeros.
  const garbled = text.split(/\r\n?|\n/).findIndex((line) => hasBadBytes(line) || line.includes('\0'));
  if (garbled >= 0) throw new UsageError(t('encoding', { row: garbled + 1 }));
}

function rowsOf(text: string, lang: Language, isHeading: (cell: string) => boolean): CutRow[] {
  const isKnown = (cell: string): boolean =>
    cell.length < LONGEST_CELL && (isHeading(cell) || !!levelIn(cell));
  const { rows, badQuote } = tableOf(text, isKnown);
  if (badQuote) throw new UsageError(listWords(lang)('quotes', { row: badQuote }));
  // "Ana, Ben, Cleo" on one line is three children.
  const across = rows.length === 1 ? filled(rows[0].typed.map((cell) => cell.trim())) : [];
  const isAcross =
    (across.length > 2 || (across.length > 1 && across.every(hasSeveralWords))) &&
    !across.slice(0, MOST_COLUMNS).some(isKnown) &&
    across.filter(isWords).length * 3 > across.length * 2;
  const upright = isAcross ? across.map((cell) => ({ number: rows[0].number, typed: [cell] })) : rows;
  if (upright.length > MOST_ROWS) throw new UsageError(listWords(lang)('tooMany'));
  // A spreadsheet may write the id 500 as 500.0.
  const clean = (cell: string): string =>
    oneLine(cell.slice(0, LONGEST_CELL)).replace(/^"([^"]*)"$|^(\d{3,})\.0+$/, '$1$2');
  return upright
    .map((row) => ({ ...row, cells: row.typed.slice(0, MOST_COLUMNS).map(clean) }))
    .filter(({ cells }) => filled(cells).length);
}

/** A register that has its headings twice across the page is two lists side by side. */
function stacked(header: string[], rows: CutRow[]): CutRow[] {
  const start = header.findIndex(Boolean);
  const width = header.indexOf(header[start], start + 1) - start;
  const isRepeated = header.every((cell, place) => place < start + width || cell === header[place - width]);
  if (width < 1 || !isRepeated || filled(header).length % variety(filled(header))) return rows;
  return Array.from(
    { length: Math.ceil((header.length - start) / width) },
    (_, block) => start + block * width,
  )
    .flatMap((from) =>
      rows.map((row) => ({
        ...row,
        cells: [...Array<string>(start).fill(''), ...row.cells.slice(from, from + width)],
      })),
    )
    .filter(({ cells }) => filled(cells).length);
}

/** Under "Name,Group", the row "Holt, Mira,Red" has a cell too many, since its name was cut at the comma. */
function rejoined(row: CutRow, { typed, cells }: CutRow): CutRow {
  const name = cells.findIndex((cell) => ['name', 'full'].includes(headingOf(cell)?.kind ?? ''));
  const isCut =
    row.typed.length === typed.length + 1 &&
    row.typed[name + 1]?.startsWith(' ') &&
    !typed[1]?.startsWith(' ');
  if (name < 0 || !isCut || cells.length < 2) return row;
  const whole = filled(row.cells.slice(name, name + 2)).join(', ');
  return { ...row, cells: [...row.cells.slice(0, name), whole, ...row.cells.slice(name + 2)] };
}

/** A column that the teacher has set comes before those that were found. */
function overruled(found: Roles, keys: string[], chosen: Record<string, Role> = {}): Roles {
  const roleAt = (place: number): Role | undefined => chosen[keys[place]];
  const placesOf = (role: Role): number[] => [
    ...[...keys.keys()].filter((place) => roleAt(place) === role),
    ...(found[role] ?? []).filter((place) => !roleAt(place)),
  ];
  return Object.fromEntries(ROLES.map((role) => [role, placesOf(role)]));
}

export const namePlaces = (roles: Roles): number[] => NAME_ROLES.flatMap((role) => roles[role] ?? []);

export function surveyList(
  text: string,
  { lang, groups = [], headings = [], overrides = {} }: SurveyOptions,
): Survey {
  checkListText(text, lang);
  const isHeading = (cell: string): boolean =>
    !!headingOf(cell) || headings.map(folded).includes(folded(cell));
  const { rows: all, groups: groupOf } = inGroups(rowsOf(text, lang, isHeading));
  const headerPlace = findHeader(
    all.map(({ cells }) => cells),
    isHeading,
  );
  const [above, headerRow] = [all.slice(0, headerPlace + 1), all[headerPlace] as CutRow | undefined];
  let below = all.slice(headerPlace + 1);
  // Headings typed above a paste of more columns head the wrong ones.
  const isMisfit =
    headerRow?.isStray && mostly(below, ({ cells }) => filled(cells).length > headerRow.cells.length);
  const header = headerRow && !isMisfit ? headerRow.cells : [];
  if (header.length)
    below = stacked(
      header,
      below.map((row) => rejoined(row, headerRow!)),
    );
  if (below.length > MOST_ROWS) throw new UsageError(listWords(lang)('tooMany'));

  // A list printed on several pages repeats its header, and a report has one for each of its sections.
  const isHeader = ({ cells }: Row): boolean =>
    filled(cells).every(headingOf) ||
    folded(cells.join()) === folded(header.join()) ||
    cells.some((cell, place) => cell === header[place] && headingOf(cell));
  const headers = below.map(isHeader);
  const isTitleOfNext = (row: Row, at: number): boolean =>
    at > 0 &&
    headers[at + 1] &&
    filled(row.cells).length === 1 &&
    header.length > 1 &&
    row.number - below[at - 1].number > 1;
  const body = below.filter((row, at) => !headers[at] && !isTitleOfNext(row, at));
  const captions = captionsOf(body, !!headerRow);
  const likely = body.filter((row) => !captions.has(row));
  // Groups that the layout shows become a last column, so that the teacher sees them and can overrule them.
  const groupPlace = Math.max(header.length, ...likely.map(({ cells }) => cells.length));
  const ungrouped = likely.map(({ cells }) => cells);
  for (const row of likely)
    if (groupOf.has(row))
      row.cells = [...Array.from({ length: groupPlace }, (_, at) => row.cells[at] ?? ''), groupOf.get(row)!];
  const grid = likely.map(({ cells }) => cells);
  const isProse = mostly(likely, ({ typed }) => typed[1]?.startsWith(' ') && !typed[0].endsWith(' '));
  const runsOn = isProse && likely.some(({ cells }) => cells.at(-1) === '');
  const shape = { rows: ungrouped, isProse, runsOn, groups: groups.map(folded) };
  const tellsRole = (cell: string): boolean => !['id', 'account', undefined].includes(headingOf(cell)?.kind);
  const isGuessed = header.length < 2 || !header.some(tellsRole);
  const hasHeader = header.length > 1 && !filled(header).every(hasTitleWords);
  const found = withParticles(isGuessed ? guessedRoles(shape, hasHeader) : headedRoles(header, shape), shape);
  if (groupOf.size) found.group = [groupPlace];

  const width = Math.max(header.length, ...grid.map((cells) => cells.length));
  const keys = Array.from({ length: width }, (_, place) => `${place + 1}/${header[place] || width}`);
  const roles = overruled(found, keys, overrides.roles);
  const names = namePlaces(roles);
  const { verdicts: odd, id } = oddRows(likely, names, header);
  const verdicts: Map<Row, ListRow['verdict']> = odd;
  const top = headerRow || groupOf.size || captions.has(body[0]) ? undefined : doubtfulTop(likely);
  if (top) verdicts.set(top, 'maybeTitle');
  if (headerRow) verdicts.set(headerRow, isMisfit ? 'misfit' : 'header');
  const used = [...names, ...roles.another!, ...roles.level!, ...roles.group!];
  for (const row of likely)
    if (!used.some((place) => row.cells[place]))
      verdicts.set(row, row.cells.some((cell) => /\p{L}/u.test(cell)) ? 'leftOut' : 'spare');

  const [isLikely, counts] = [new Set(likely), new Map<string, number>()];
  const rows = [...above, ...below].map((row): ListRow => {
    const content = filled(row.cells).join(' ').slice(0, 60);
    counts.set(content, (counts.get(content) ?? 0) + 1);
    const key = `${counts.get(content)}/${content}`;
    const verdict = verdicts.get(row) ?? (isLikely.has(row) ? undefined : 'leftOut');
    const { number, cells } = row;
    const chosen = overrides.isChild?.[key];
    if (chosen !== undefined)
      return {
        number,
        cells,
        key,
        isChild: chosen,
        verdict: chosen || row === headerRow ? undefined : 'leftOut',
      };
    return {
      number,
      cells,
      key,
      verdict,
      isChild: !verdict || verdict === 'maybeTitle' || verdict === 'lacksId',
    };
  });
  const cells = columnsOf(rows.filter(({ isChild }) => isChild).map((row) => row.cells));
  const columns = keys.map((key, place) => ({
    key,
    place,
    heading: header[place] ?? '',
    cells: cells[place] ?? [],
    role: ROLES.find((role) => roles[role]!.includes(place)) ?? 'none',
  }));
  const isPair =
    names.length === 2 &&
    !header.some((cell, place) => header.length > 1 && names.includes(place) && headingOf(cell));
  const isAsFound = isPair && names.every((place) => !overrides.roles?.[keys[place]]);
  return {
    columns,
    rows,
    roles,
    id,
    joint: isAsFound ? (isProse && groupPlace === 2 ? ', ' : ' ') : undefined,
  };
}
