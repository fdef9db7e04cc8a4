/** The class on one page, whether it is one child or a whole year. */
import { UsageError } from '../../shared/text/errors.ts';
import type { Language } from '../../words/languages.ts';
import { below, footerMiddle, framedPage, tiles } from '../page-frame.ts';
import type { Box, Pen } from '../pen.ts';
import { achievements } from './achievements.ts';
import { HELP_FROM, type HeatMap, SHAKY_FROM, heatMap, hottestColumns } from './heat-map.ts';
import type { Pupil } from './pupils.ts';
import { HEADING_HEIGHT, cellWidthFor, columnsWithin, drawCell, drawTable } from './table.ts';
import { PROGRESS_WORDS } from './words.ts';

export const MOST_ON_PAGE = 150;
/** More than this stand in two tables, side by side. */
const MOST_IN_ONE_TABLE = 64;
const TALLEST_ROW = 19;
/** Further factors get a further table only while rows stay this high. */
const EASY_ROW = 13;
const GUTTER = 12;

const SAMPLES = [
  { heat: 'help', percent: HELP_FROM },
  { heat: 'shaky', percent: SHAKY_FROM },
  { heat: 'secure', percent: 0 },
  { heat: 'few', percent: 0 },
] as const;

function drawLegend(pen: Pen, room: Box, lang: Language): Box {
  const { about, legend } = PROGRESS_WORDS[lang];
  pen.label(about, room.x, room.y + 7, { size: 10, within: room.width });
  let x = room.x;
  for (const sample of SAMPLES) {
    const box = { x, y: room.y + 17, width: 17, height: 13 };
    pen.box(box, { stroke: 0.3 });
    drawCell(pen, sample, box);
    x += pen.label(legend[sample.heat], x + 21, box.y + box.height / 2, { size: 8 }) + 34;
  }
  return below(room, room.y + 34);
}

function inParts<Item>(items: Item[], count: number): Item[][] {
  const size = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, part) => items.slice(part * size, (part + 1) * size));
}

/** A small class has room for all its factors, in tables under each other. Returns where they end. */
function drawMap(pen: Pen, map: HeatMap, room: Box, lang: Language): number {
  const groups = inParts(map.rows, map.rows.length > MOST_IN_ONE_TABLE ? 2 : 1);
  const places = tiles(room, groups.length, 1, GUTTER);
  const { width } = places[0];
  const isClass = map.rows.length > 1;
  const rowCount = groups[0].length + Number(isClass);
  const roomFor = Math.max(1, Math.floor(room.height / (HEADING_HEIGHT + rowCount * EASY_ROW)));
  const shown = hottestColumns(map, roomFor * columnsWithin(width));
  const strips = inParts(shown, Math.ceil(shown.length / columnsWithin(width)));
  const rowHeight = Math.min(TALLEST_ROW, (room.height / strips.length - HEADING_HEIGHT) / rowCount);
  const cellWidth = cellWidthFor(width, strips[0].length);

  let bottom = room.y;
  for (const [group, rows] of groups.entries()) {
    bottom = room.y;
    const hasTotal = isClass && group === groups.length - 1;
    for (const [strip, columns] of strips.entries()) {
      const table = { map, rows, columns, hasTotal, isFirst: !strip, shown, rowHeight, cellWidth };
      bottom = drawTable(pen, table, below(places[group], bottom), lang);
    }
  }
  const leftOut = map.columns.length - shown.length;
  if (leftOut)
    pen.label(PROGRESS_WORDS[lang].leftOut(leftOut), room.x, footerMiddle(pen), {
      size: 7,
      within: 0.58 * room.width,
    });
  return bottom;
}

/** Everyone's stars and best times, if there is room for everyone's. */
function drawAchievements(pen: Pen, pupils: Pupil[], room: Box, lang: Language): void {
  const marksBefore = pen.marks.length;
  let top = room.y;
  for (const pupil of pupils) {
    const lists = achievements(pupil, lang);
    if (!lists.length) continue;
    top += 10;
    top += pen.paragraph(pupil.label, room.x, top, room.width, { size: 11, bold: true });
    for (const [heading, list] of lists) {
      pen.paragraph(heading, room.x, top, 90, { size: 9, bold: true });
      top += pen.paragraph(list, room.x + 94, top, room.width - 94, { size: 9 });
    }
  }
  if (top > room.y + room.height) pen.marks.length = marksBefore;
}

export function progressPage(pen: Pen, pupils: Pupil[], lang: Language, title?: string): void {
  const words = PROGRESS_WORDS[lang];
  if (pupils.length > MOST_ON_PAGE) throw new UsageError(words.tooMany(pupils.length, MOST_ON_PAGE));
  const frame = framedPage(
    pen,
    { title, subtitle: words.players(pupils.length), corner: words.heading },
    lang,
  );
  const room = drawLegend(pen, frame, lang);
  const bottom = drawMap(pen, heatMap(pupils), room, lang);
  drawAchievements(pen, pupils, below(room, bottom + 4), lang);
}
