/** Draws rows of the heat map. It uses no greys, which a photocopier would turn to black or to white. */
import { isFact } from '../../shared/journal/facts.ts';
import type { Language } from '../../words/languages.ts';
import { type Box, Ink, type Pen } from '../pen.ts';
import { levelTitle, schoolSigns } from '../words.ts';
import { type Cell, type HeatMap, OPERATIONS } from './heat-map.ts';
import { starsOf } from './pupils.ts';
import { PROGRESS_WORDS } from './words.ts';

export const HEADING_HEIGHT = 26;
/** Before the name of a child who had a game with more slips than steps. */
export const STRUGGLE_MARK = '! ';
const NARROWEST_CELL = 13;
const WIDEST_CELL = 34;
const GAP = 4;

export interface Table {
  map: HeatMap;
  rows: HeatMap['rows'];
  /** Places in the map's columns. */
  columns: number[];
  /** The same, for all the tables of the page. */
  shown: number[];
  /** Ends with a row for the whole class. */
  hasTotal: boolean;
  /** Has games, stars and what to practise. A table that only carries on the columns has not. */
  isFirst: boolean;
  rowHeight: number;
  cellWidth: number;
  region?: string;
}

/** What is left for the cells is the same in every table of one width, so that their columns line up. */
function sideWidths(width: number): { name: number; count: number; next: number; cells: number } {
  const sides = width > 300 ? { name: 70, count: 26, next: 106 } : { name: 58, count: 0, next: 62 };
  return { ...sides, cells: width - sides.name - 2 * sides.count - sides.next };
}

export function columnsWithin(width: number): number {
  return Math.floor(sideWidths(width).cells / NARROWEST_CELL);
}

export function cellWidthFor(width: number, columns: number): number {
  return Math.min(WIDEST_CELL, sideWidths(width).cells / columns);
}

export function drawCell(pen: Pen, { heat, percent }: Pick<Cell, 'heat' | 'percent'>, box: Box): void {
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const inset = (by: number): Box => ({
    x: box.x + by,
    y: box.y + by,
    width: box.width - 2 * by,
    height: box.height - 2 * by,
  });
  if (heat === 'untried') return;
  if (heat === 'few') return pen.circle(x, y, 0.9, { fill: Ink.Black });
  if (heat === 'help') pen.box(inset(0.4), { fill: Ink.Black });
  if (heat === 'shaky') pen.box(inset(1), { stroke: Math.min(1.4, box.height / 10) });
  pen.label(`${percent}`, x, y, {
    size: Math.min(10, box.height * 0.62, box.width * 0.56),
    bold: heat !== 'secure',
    ink: heat === 'help' ? Ink.White : Ink.Black,
    align: 'centre',
    within: box.width - 2,
  });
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

/** What to practise, and the worst of the factors that need help and have no column. */
function advice(
  { map, shown, region }: Table,
  { pupil, cells }: Table['rows'][number],
  most: number,
  lang: Language,
): string {
  const unseen = [...cells.keys()]
    .filter((column) => cells[column].heat === 'help' && !shown.includes(column))
    .sort((a, b) => cells[b].wrong - cells[a].wrong)
    .map((column) => schoolSigns(map.columns[column], lang, region));
  const named = unseen.slice(0, most).join(', ') + (unseen.length > most ? '…' : '');
  return [levelTitle(pupil.next, lang), named].filter(Boolean).join('; ');
}

/** Returns where the table ends. */
export function drawTable(pen: Pen, table: Table, { x, y, width }: Box, lang: Language): number {
  const { map, rows, columns, hasTotal, isFirst, rowHeight, cellWidth } = table;
  const words = PROGRESS_WORDS[lang];
  const sides = sideWidths(width);
  const cellsLeft = x + sides.name + 2 * sides.count;
  const cellsRight = cellsLeft + columns.length * cellWidth;
  const right = isFirst ? x + width : cellsRight;
  const top = y + HEADING_HEIGHT;
  const bottom = top + (rows.length + Number(hasTotal)) * rowHeight;

  function drawSides(
    [name, games, stars, next]: string[],
    middle: number,
    size: number,
    isHeading: boolean,
  ): void {
    const within = sides.name - GAP;
    pen.label(fitted(pen, name, size, within), x, middle, { size, bold: true, within });
    if (!isFirst) return;
    const style = { size, bold: isHeading };
    for (const [place, count] of (sides.count ? [games, stars] : []).entries()) {
      const centre = x + sides.name + (place + 0.5) * sides.count;
      pen.label(count, centre, middle, { ...style, align: 'centre', within: sides.count - 2 });
    }
    pen.label(next, cellsRight + GAP, middle, { ...style, within: right - cellsRight - GAP });
  }

  function drawRow(place: number, texts: string[], cells: Cell[]): void {
    const rowTop = top + place * rowHeight;
    pen.rule(x, rowTop, right - x, place && place < rows.length ? 0.3 : 1);
    drawSides(texts, rowTop + rowHeight / 2, Math.min(9, rowHeight * 0.68), false);
    for (const [at, column] of columns.entries())
      drawCell(pen, cells[column], {
        x: cellsLeft + at * cellWidth,
        y: rowTop,
        width: cellWidth,
        height: rowHeight,
      });
  }

  drawSides([words.player, words.games, words.stars, words.next], top - 7, 7, true);
  const kindOf = (column: number): string =>
    column < OPERATIONS.length ? '' : isFact(map.columns[column]) ? 'fact' : map.columns[column][0];
  for (const [at, column] of columns.entries()) {
    const left = cellsLeft + at * cellWidth;
    const isNewKind = !at || kindOf(column) !== kindOf(columns[at - 1]);
    pen.line(
      [
        [left, isNewKind ? top - 14 : top],
        [left, bottom],
      ],
      isNewKind ? 0.9 : 0.3,
    );
    const style = {
      size: kindOf(column) ? 9 : 12,
      bold: true,
      align: 'centre',
      within: cellWidth - 1.5,
    } as const;
    pen.label(schoolSigns(map.columns[column], lang, table.region), left + cellWidth / 2, top - 7, style);
  }
  pen.line(
    [
      [cellsRight, top - 14],
      [cellsRight, bottom],
    ],
    0.9,
  );
  if (isFirst)
    pen.label(words.total, cellsLeft + (OPERATIONS.length * cellWidth) / 2, top - 18, {
      size: 7,
      align: 'centre',
    });

  for (const [place, row] of rows.entries()) {
    const { pupil, cells } = row;
    const next = advice(table, row, sides.count ? 3 : 1, lang);
    drawRow(
      place,
      [(pupil.struggles ? STRUGGLE_MARK : '') + pupil.label, `${pupil.games}`, `${starsOf(pupil)}`, next],
      cells,
    );
    // Wild guesses count for no sum, and an empty row would read as "not met yet".
    if (pupil.struggles && cells.every(({ heat }) => heat === 'untried')) {
      const box = {
        x: cellsLeft,
        y: top + place * rowHeight,
        width: cellsRight - cellsLeft,
        height: rowHeight,
      };
      pen.box(box, { fill: Ink.Black });
      pen.label(`${words.struggles}: ${pupil.struggles}`, box.x + GAP, box.y + rowHeight / 2, {
        size: Math.min(9, rowHeight * 0.68),
        bold: true,
        ink: Ink.White,
        within: box.width - 2 * GAP,
      });
    }
  }
  if (hasTotal) drawRow(rows.length, [words.wholeClass, '', '', ''], map.all);
  pen.rule(x, bottom, right - x, 1);
  return bottom;
}
