/** Lists that show their groups by layout: under a heading each, or in a column each. */
import type { Row } from './rows.ts';
import { filled, hasSeveralWords, isInCapitals, isWords, variety } from './shapes.ts';
import { hasGroupWord, headingOf, headsRemarks, isGroupName, levelIn } from './vocabulary.ts';

const TITLE_ROWS = 3;

export interface Grouped<Some extends Row> {
  /** The list without the headings of its groups, and with one child on each row. */
  rows: Some[];
  groups: Map<Some, string>;
}

const onlyCell = ({ cells }: Row): string => (filled(cells).length === 1 ? filled(cells)[0] : '');

/** No child is called this, whereas "Violet" may be a child or a group. */
function isSurelyGroup(cell: string): boolean {
  return !headingOf(cell) && (hasGroupWord(cell) || !!levelIn(cell) || /^[^:]+:$/.test(cell));
}

function headingsAmong<Some extends Row>(rows: Some[]): Some[] {
  const alone = rows.filter(onlyCell);
  const afterGaps = rows.filter((row, at) => !at || row.number - rows[at - 1].number > 1);
  const members = rows.filter((row) => !afterGaps.includes(row)).map(({ cells }) => filled(cells).join(' '));
  const standsOut = (cell: string): boolean =>
    isGroupName(cell) ||
    (/^\p{L}+$/u.test(cell) && members.every(hasSeveralWords)) ||
    (isInCapitals(cell) && !members.some(isInCapitals));
  const byWords = alone.filter((row) => isSurelyGroup(onlyCell(row)));
  const byGaps = afterGaps.filter((row) => onlyCell(row) && standsOut(onlyCell(row)));
  const byNames = alone.filter((row) => isGroupName(onlyCell(row)));
  const headsAll = (found: Some[]): boolean => {
    const places = found.map((row) => rows.indexOf(row));
    const heading = places.filter((place) => place + 1 < rows.length && !places.includes(place + 1));
    // A child above the first heading would have no group, so only a title may stand there.
    const isFirst = places[0] === 0 || (places[0] <= TITLE_ROWS && (found === byWords || found === byGaps));
    return heading.length > 1 && isFirst && found.length * 2 <= rows.length;
  };
  return [byWords, byGaps, byNames].find(headsAll) ?? [];
}

function underHeadings<Some extends Row>(rows: Some[]): Grouped<Some> {
  const headings = new Set(headingsAmong(rows));
  const groups = new Map<Some, string>();
  let group = '';
  for (const row of rows) {
    if (headings.has(row)) group = onlyCell(row).replace(/ ?:$/, '');
    else if (group) groups.set(row, group);
  }
  return { rows: rows.filter((row) => !headings.has(row)), groups };
}

function namesGroups(headings: string[]): boolean {
  const areAll = (fits: (cell: string) => boolean): boolean => headings.every(fits);
  return (
    variety(headings) === headings.length &&
    (areAll((cell) => isSurelyGroup(cell) || isGroupName(cell) || /^[A-F]$/.test(cell)) ||
      areAll((cell) => cell === `${headings.indexOf(cell) + 1}`))
  );
}

function inColumns<Some extends Row>(rows: Some[]): Grouped<Some> | undefined {
  const top = rows.slice(0, TITLE_ROWS + 1).findIndex(({ cells }) => filled(cells).length > 1);
  const below = rows.slice(top + 1);
  const headings = rows[top]?.cells.map((cell) => (headsRemarks(cell) ? '' : cell)) ?? [];
  if (filled(headings).length < 2 || !below.length || !namesGroups(filled(headings))) return undefined;
  const members = headings.flatMap((heading, place) =>
    below
      .filter(({ cells }) => heading && cells[place])
      .map((row): [Some, string] => [{ ...row, cells: [row.cells[place]], typed: [] }, heading]),
  );
  const names = members.map(([{ cells }]) => cells[0]);
  if (!names.every(isWords) || names.some(isSurelyGroup)) return undefined;
  return { rows: members.map(([row]) => row), groups: new Map(members) };
}

export function inGroups<Some extends Row>(rows: Some[]): Grouped<Some> {
  return inColumns(rows) ?? underHeadings(rows);
}
