/** A class's report on paper: the class, then a line for each child, then each child's facts. */
import { nameOf } from '../../shared/classroom/class.ts';
import { framedPage, tiles } from '../page-frame.ts';
import { pdfOf } from '../pdf.ts';
import { type Box, type Paper, Pen } from '../pen.ts';
import { drawFactGrid } from '../progress/fact-grid.ts';
import { factCell } from '../progress/heat-map.ts';
import type { Typeface } from '../typeface.ts';
import { Wording, dateText } from './wording.ts';

const ROW_HEIGHT = 16;
const GRID_WIDTH = 230;
const GAP = 14;
/** Shares of a table's width. */
const CHILD_COLUMNS = [0.2, 0.27, 0.11, 0.2, 0.22];
const WEEK_COLUMNS = [0.3, 0.22, 0.22, 0.26];
const Grids = { Across: 3, Down: 3 };

/** The first row is the headings. Returns where it ends. */
function drawRows(pen: Pen, rows: string[][], shares: number[], { x, y, width }: Box): number {
  for (const [place, cells] of rows.entries()) {
    const top = y + place * ROW_HEIGHT;
    let left = x;
    for (const [column, cell] of cells.entries()) {
      pen.label(cell, left, top + ROW_HEIGHT / 2, {
        size: 9,
        bold: !place,
        within: shares[column] * width - 4,
      });
      left += shares[column] * width;
    }
    pen.rule(x, top + ROW_HEIGHT, width, place ? 0.3 : 1);
  }
  return y + rows.length * ROW_HEIGHT;
}

/** Returns where it ends. */
function drawClass(pen: Pen, wording: Wording, room: Box): number {
  const { t, report } = wording;
  const { x, width } = room;
  let top = room.y + 4;
  const write = (text: string, bold = false): number =>
    (top += pen.paragraph(text, x, top, width, { size: 10, bold }));
  if (report.teachAgain.length) write(t('teachAgain'), true);
  for (const [fact, who] of wording.teachAgain()) write(`${fact} – ${who}`);
  top += GAP / 2;
  write(`${t('taskColumn')} – ${[...new Set(report.rows.map((row) => wording.work(row)))].join('; ')}`, true);
  write(wording.summary());
  top += GAP;
  drawFactGrid(pen, { ...room, y: top, width: GRID_WIDTH }, (fact) => factCell(report.facts[fact]));
  const side = { ...room, x: x + GRID_WIDTH + 2 * GAP, y: top, width: width - GRID_WIDTH - 2 * GAP };
  const end = drawRows(pen, wording.weeks(), WEEK_COLUMNS, side);
  pen.paragraph(t('gridKey'), side.x, end + GAP, side.width, { size: 8 });
  return top + GRID_WIDTH + GAP;
}

function* pagesOf(wording: Wording, paper: Paper, typeface: Typeface): Generator<Pen> {
  const { klass, report, t, language } = wording;
  const title = klass.name && typeface.canPrint(klass.name) ? klass.name : undefined;
  const newPage = (): [Pen, Box] => {
    const pen = new Pen(typeface, paper);
    return [
      pen,
      framedPage(pen, { title, subtitle: dateText(report.day, language), corner: t('results') }, language),
    ];
  };
  const lines = report.rows.map((row) => wording.cells(row));
  for (let isFirst = true; lines.length; isFirst = false) {
    const [pen, room] = newPage();
    const y = isFirst ? drawClass(pen, wording, room) : room.y;
    const fitting = lines.splice(0, Math.floor((room.y + room.height - y) / ROW_HEIGHT) - 1);
    if (fitting.length) drawRows(pen, [wording.headings(), ...fitting], CHILD_COLUMNS, { ...room, y });
    yield pen;
  }
  const withFacts = report.rows.filter(({ known }) => Object.keys(known).length);
  while (withFacts.length) {
    const [pen, room] = newPage();
    const boxes = tiles(room, Grids.Across, Grids.Down, GAP);
    for (const [place, { pupil, known }] of withFacts.splice(0, boxes.length).entries()) {
      const box = boxes[place];
      pen.label(wording.name(pupil), box.x, box.y + GAP, { size: 11, bold: true, within: box.width });
      drawFactGrid(pen, { ...box, y: box.y + 2 * GAP }, (fact) => factCell(known[fact]));
    }
    yield pen;
  }
}

/** A name that the font lacks gives way to the child's number. */
export function resultsPdf(
  { klass, report, t, language }: Wording,
  paper: Paper,
  typeface: Typeface,
): Promise<Uint8Array> {
  const wording = new Wording(klass, report, t, language, (pupil) =>
    typeface.canPrint(pupil.name) ? nameOf(pupil) : `${t('number')} ${pupil.number}`,
  );
  return pdfOf(pagesOf(wording, paper, typeface), { title: `${klass.name} ${t('results')}`, lang: language });
}
