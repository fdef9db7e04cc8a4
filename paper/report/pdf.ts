/** The report on paper: everyone on the first page, and then each learner's lists and facts. */
import type { Cell } from '../../shared/classroom/report.ts';
import type { Layout } from '../../shared/packs/layout.ts';
import { UsageError } from '../../shared/text/errors.ts';
import { below, framedPage } from '../page-frame.ts';
import { pdfOf } from '../pdf.ts';
import { type Box, Pen } from '../pen.ts';
import type { Typeface } from '../typeface.ts';
import { drawCell, drawFactGrid } from './cells.ts';
import { STRUGGLE_MARK, drawHeatMap } from './heat-map.ts';
import { labelledForPrint } from './labels.ts';
import { type Line, Wording } from './wording.ts';

export const MOST_ON_PAGE = 150;
/** On one page, the largest that leaves room for everyone is taken. */
const GRID_SIDES = [234, 156, 0];
const HEADINGS_WIDTH = 94;

type Options = Pick<Layout, 'paper' | 'title'>;

interface Block {
  label: string;
  lines: Line[];
  facts: Record<string, Cell>;
}

const SAMPLES = [
  ['needsHelp', { state: 'tricky', wrong: 40, right: 60 }],
  ['shaky', { state: 'shaky', wrong: 10, right: 90 }],
  ['secureOrTotal', { state: 'secure', wrong: 0, right: 1 }],
  ['tooFew', { state: 'met', wrong: 0, right: 1 }],
  ['quick', { state: 'secure', speed: 'quick', wrong: 0, right: 1 }],
  ['slow', { state: 'secure', speed: 'slow', wrong: 0, right: 1 }],
] as const;

/** What a teacher reads first, and the key to the cells. Returns the room that is left. */
function drawOpening(pen: Pen, wording: Wording, room: Box): Box {
  const { t, report } = wording;
  let [x, y] = [room.x, room.y];
  const write = (text: string, size = 10, bold = false): number =>
    (y += pen.paragraph(text, room.x, y, room.width, { size, bold }));
  if (report.isClass) {
    write(
      `${t('taskColumn')}: ${[...new Set(report.rows.map((row) => wording.work(row)))].join('; ')}`,
      10,
      true,
    );
    write(wording.summary().join(' '));
    if (report.teachAgain.length) write(t('teachAgain'), 10, true);
    for (const line of wording.teachAgain()) write(line.join(' – '));
    y += 6;
  }
  const hasStruggles = report.rows.some(({ struggles }) => struggles);
  write(t('about') + (hasStruggles ? ` ${STRUGGLE_MARK}= ${t('struggles')}.` : ''), 9);
  const hasSpeeds = report.rows.some(({ facts }) => Object.values(facts).some(({ speed }) => speed));
  for (const [name, sample] of SAMPLES.filter(([, cell]) => hasSpeeds || !('speed' in cell))) {
    drawCell(pen, sample, { x, y: y + 3, width: 17, height: 13 });
    x += pen.label(t(name), x + 21, y + 9.5, { size: 8 }) + 32;
  }
  return below(room, y + 20);
}

/** Draws as many whole blocks as there is room for, each with its facts in a square of this side. Returns how many. */
function drawBlocks(pen: Pen, blocks: Block[], room: Box, gridSide: number): number {
  let top = room.y;
  for (const [place, { label, lines, facts }] of blocks.entries()) {
    const marksBefore = pen.marks.length;
    const side = Object.keys(facts).length ? gridSide : 0;
    const grid = { x: room.x + room.width - side, y: (top += 10), width: side, height: side };
    if (side) drawFactGrid(pen, grid, facts);
    top += pen.paragraph(label, room.x, top, room.width - side, { size: 11, bold: true });
    for (const [heading, text] of lines)
      top += Math.max(
        pen.paragraph(heading, room.x, top, HEADINGS_WIDTH - 4, { size: 9, bold: true }),
        pen.paragraph(text, room.x + HEADINGS_WIDTH, top, room.width - HEADINGS_WIDTH - side, { size: 9 }),
      );
    top = Math.max(top, grid.y + side);
    if (top <= room.y + room.height) continue;
    pen.marks.length = marksBefore;
    return place;
  }
  return blocks.length;
}

/** Backups get one page, with the blocks only if everyone's fit. A class's blocks go on over further pages. */
export function* reportPages(given: Wording, { paper, title }: Options, typeface: Typeface): Generator<Pen> {
  const rows = labelledForPrint(given.report.rows, typeface);
  const wording = new Wording({ ...given.report, rows }, given.language, given.region);
  const { t, report, language } = wording;
  const { isClass } = report;
  if (rows.length > MOST_ON_PAGE)
    throw new UsageError(t('tooMany', { count: rows.length, most: MOST_ON_PAGE }));
  const frame = {
    title: title && typeface.canPrint(title) ? title : undefined,
    subtitle: isClass ? wording.date(report.day, true) : t('players', { count: rows.length }),
    corner: wording.heading(),
  };
  let pen = new Pen(typeface, paper);
  let room = drawOpening(pen, wording, framedPage(pen, frame, language));
  room = below(room, drawHeatMap(pen, wording, room) + 4);
  const blocks = rows
    .map((row): Block => ({
      ...row,
      lines: [...wording.details(row), ...(isClass ? wording.weeks(row) : [])],
    }))
    .filter((block, place) => block.lines.length && (!isClass || rows[place].entries.length));
  if (!isClass) {
    const marksBefore = pen.marks.length;
    for (const side of GRID_SIDES)
      if (drawBlocks(pen, blocks, room, side) < blocks.length) pen.marks.length = marksBefore;
      else break;
    return yield pen;
  }
  blocks.unshift({ label: t('wholeClass'), lines: wording.weeks(), facts: report.facts });
  blocks.splice(0, drawBlocks(pen, blocks, room, GRID_SIDES[1]));
  yield pen;
  while (blocks.length) {
    pen = new Pen(typeface, paper);
    blocks.splice(0, drawBlocks(pen, blocks, framedPage(pen, frame, language), GRID_SIDES[1]) || 1);
    yield pen;
  }
}

export function reportPdf(wording: Wording, options: Options, typeface: Typeface): Promise<Uint8Array> {
  const title = options.title || wording.heading();
  return pdfOf(reportPages(wording, options, typeface), { title, lang: wording.language });
}
