/** Who needs help with what, on paper: a row for each learner, and a column for each operation, sum and tricky fact. */
import {
  type Cell,
  type Row,
  cellOf,
  mapColumns,
  starsOf,
  tallyOf,
  troubleOf,
} from '../../shared/classroom/report.ts';
import { footerMiddle, tiles } from '../page-frame.ts';
import type { Box, Pen } from '../pen.ts';
import { drawCell } from './cells.ts';
import { type Wording, joined } from './wording.ts';

/** Before the name of a child who had a game with more slips than steps. */
export const STRUGGLE_MARK = '! ';
const HEADING_HEIGHT = 20;
/** More than this stand in two tables, side by side. */
const MOST_IN_ONE_TABLE = 64;
/** Further columns get a further table only while rows stay as high as Easy. */
const RowHeight = { Easy: 13, Most: 19 };
const CellWidth = { Least: 13, Most: 34 };
const GAP = 4;

/** The widths of what stands beside the cells. A count is of games or of stars. */
const SIDES = {
  ofClass: { name: 90, count: 0, note: 180 },
  ofBackups: { name: 70, count: 26, note: 130 },
  narrow: { name: 58, count: 0, note: 62 },
};

interface Line {
  name: string;
  counts: (string | number)[];
  note: string;
  /** The headings have none. */
  cell?: (column: string) => Cell;
}

function inParts<Item>(items: Item[], count: number): Item[][] {
  const size = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, part) => items.slice(part * size, (part + 1) * size));
}

/** Cuts the middle out of a name that would have to shrink past reading. */
function fitted(pen: Pen, name: string, size: number, width: number): string {
  const letters = Array.from(name);
  let text = name;
  for (
    let side = letters.length >> 1;
    side > 2 && pen.widthOf(text, { size: size * 0.75, bold: true }) > width;
  )
    text = `${letters.slice(0, --side).join('')}…${letters.slice(-side).join('')}`;
  return text;
}

/** Its note has the task or what to practise, and the trouble that has no column. */
function lineOf(row: Row, wording: Wording, shown: string[], mostNamed: number): Line {
  const unseen = wording.sums(
    troubleOf(row).filter((key) => !shown.includes(key)),
    mostNamed,
  );
  const said = row.task ? [wording.status(row)] : [wording.topic(row.next), ...wording.remarks(row)];
  return {
    name: (row.struggles ? STRUGGLE_MARK : '') + row.label,
    counts: [row.games, starsOf(row)],
    note: joined([...said, unseen], '; '),
    cell: (column) => cellOf(row, column),
  };
}

/** A small class has room for all its columns, in tables under each other. Returns where they end. */
export function drawHeatMap(pen: Pen, wording: Wording, room: Box): number {
  const { t, report } = wording;
  const { rows, isClass } = report;
  const places = tiles(room, rows.length > MOST_IN_ONE_TABLE ? 2 : 1, 1, 3 * GAP);
  const sides = SIDES[places.length > 1 ? 'narrow' : isClass ? 'ofClass' : 'ofBackups'];
  const cellsLeft = sides.name + 2 * sides.count;
  const cellsWidth = places[0].width - cellsLeft - sides.note;
  const across = Math.floor(cellsWidth / CellWidth.Least);
  const down = Math.ceil((rows.length + 1) / places.length);
  const shown = mapColumns(
    rows,
    across * Math.max(1, Math.floor(room.height / (HEADING_HEIGHT + down * RowHeight.Easy))),
  );
  const strips = inParts(shown, Math.ceil(shown.length / across));
  const height = Math.min(RowHeight.Most, (room.height / strips.length - HEADING_HEIGHT) / down);
  const width = Math.min(CellWidth.Most, cellsWidth / strips[0].length);

  /** Only the first table has the counts and the note. */
  function drawLine(
    { name, counts, note, cell }: Line,
    columns: string[],
    { x, width: whole }: Box,
    y: number,
  ): void {
    const style = { size: cell ? Math.min(9, height * 0.68) : 7, bold: !cell };
    const isFirst = columns === strips[0];
    const [middle, within] = [y + height / 2, sides.name - GAP];
    const [left, right] = [x + cellsLeft, x + cellsLeft + columns.length * width];
    pen.label(fitted(pen, name, style.size, within), x, middle, { ...style, bold: true, within });
    for (const [at, count] of (isFirst && sides.count ? counts : []).entries()) {
      const centre = x + sides.name + (at + 0.5) * sides.count;
      pen.label(`${count}`, centre, middle, { ...style, align: 'centre', within: sides.count - 2 });
    }
    for (const [at, column] of columns.entries()) {
      const heading = { size: 9, bold: true, align: 'centre', within: width - 1.5 } as const;
      if (cell) drawCell(pen, cell(column), { x: left + at * width, y, width, height });
      else pen.label(wording.sum(column), left + (at + 0.5) * width, middle - 1, heading);
    }
    pen.rule(x, y + height, (isFirst ? x + whole : right) - x, cell ? 0.3 : 1);
    if (isFirst) pen.label(note, right + GAP, middle, { ...style, within: x + whole - right - GAP });
  }

  const headings = {
    name: t(isClass ? 'name' : 'player'),
    counts: [t('games'), t('stars')],
    note: t(isClass ? 'taskColumn' : 'next'),
  };
  const lines = rows.map((row) => lineOf(row, wording, shown, places.length > 1 ? 1 : 3));
  const total = (column: string): Cell => tallyOf(rows.map((row) => cellOf(row, column)));
  if (rows.length > 1) lines.push({ name: t('wholeClass'), counts: [], note: '', cell: total });
  let bottom = room.y;
  for (const [place, part] of inParts(lines, places.length).entries()) {
    let y = room.y;
    for (const columns of strips) {
      y += HEADING_HEIGHT - height;
      for (const line of [headings, ...part]) drawLine(line, columns, places[place], (y += height) - height);
    }
    bottom = Math.max(bottom, y);
  }
  const count = mapColumns(rows).length - shown.length;
  if (count)
    pen.label(t('leftOut', { count }), room.x, footerMiddle(pen), { size: 7, within: 0.58 * room.width });
  return bottom;
}
