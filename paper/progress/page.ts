/** The class on one page, whether it is one child or a whole year. */
import { UsageError } from '../../shared/text/errors.ts';
import { fill } from '../../words/fill.ts';
import type { Language } from '../../words/languages.ts';
import { below, footerMiddle, framedPage, tiles } from '../page-frame.ts';
import type { Box, Pen } from '../pen.ts';
import { achievements } from './achievements.ts';
import { drawFactGrid } from './fact-grid.ts';
import { HELP_FROM, type HeatMap, SHAKY_FROM, cellFor, heatMap, hottestColumns } from './heat-map.ts';
import type { Pupil } from './pupils.ts';
import { HEADING_HEIGHT, STRUGGLE_MARK, cellWidthFor, columnsWithin, drawCell, drawTable } from './table.ts';
import { PROGRESS_WORDS } from './words.ts';

export const MOST_ON_PAGE = 150;
/** More than this stand in two tables, side by side. */
const MOST_IN_ONE_TABLE = 64;
const TALLEST_ROW = 19;
/** Further factors get a further table only while rows stay this high. */
const EASY_ROW = 13;
const GUTTER = 12;
/** The largest that leaves room for everyone is taken. */
const GRID_SIDES = [234, 156, 0];

const SAMPLES = [
  { heat: 'help', percent: HELP_FROM },
  { heat: 'shaky', percent: SHAKY_FROM },
  { heat: 'secure', percent: 0 },
  { heat: 'few', percent: 0 },
] as const;

function drawLegend(pen: Pen, pupils: Pupil[], room: Box, lang: Language): Box {
  const { about, legend, factsAbout, struggles } = PROGRESS_WORDS[lang];
  pen.label(about, room.x, room.y + 7, { size: 10, within: room.width });
  let x = room.x;
  for (const sample of SAMPLES) {
    const box = { x, y: room.y + 17, width: 17, height: 13 };
    pen.box(box, { stroke: 0.3 });
    drawCell(pen, sample, box);
    x += pen.label(legend[sample.heat], x + 21, box.y + box.height / 2, { size: 8 }) + 34;
  }
  const notes = [
    pupils.some((pupil) => pupil.struggles) ? `${STRUGGLE_MARK}= ${struggles}.` : '',
    pupils.some(({ facts }) => facts) ? factsAbout : '',
  ].filter(Boolean);
  if (!notes.length) return below(room, room.y + 34);
  pen.label(notes.join(' '), room.x, room.y + 40, { size: 8, within: room.width });
  return below(room, room.y + 46);
}

function inParts<Item>(items: Item[], count: number): Item[][] {
  const size = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, part) => items.slice(part * size, (part + 1) * size));
}

/** A small class has room for all its factors, in tables under each other. Returns where they end. */
function drawMap(pen: Pen, map: HeatMap, room: Box, lang: Language, region?: string): number {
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
      const table = { map, rows, columns, hasTotal, isFirst: !strip, shown, rowHeight, cellWidth, region };
      bottom = drawTable(pen, table, below(places[group], bottom), lang);
    }
  }
  const leftOut = map.columns.length - shown.length;
  if (leftOut)
    pen.label(fill(PROGRESS_WORDS[lang].leftOut, { count: leftOut }), room.x, footerMiddle(pen), {
      size: 7,
      within: 0.58 * room.width,
    });
  return bottom;
}

/** Everyone's stars and best times, and in a square of this side their facts, if there is room for everyone's. */
function drawAchievements(
  pen: Pen,
  pupils: Pupil[],
  room: Box,
  gridSide: number,
  lang: Language,
  region?: string,
): boolean {
  const marksBefore = pen.marks.length;
  let top = room.y;
  for (const pupil of pupils) {
    const lists = achievements(pupil, lang, region);
    if (!lists.length) continue;
    top += 10;
    const side = Object.keys(pupil.facts ?? {}).length ? gridSide : 0;
    const grid = { x: room.x + room.width - side, y: top, width: side, height: side };
    if (side) drawFactGrid(pen, grid, (fact) => cellFor(pupil, fact));
    top += pen.paragraph(pupil.label, room.x, top, room.width - side, { size: 11, bold: true });
    for (const [heading, list] of lists) {
      top += Math.max(
        pen.paragraph(heading, room.x, top, 90, { size: 9, bold: true }),
        pen.paragraph(list, room.x + 94, top, room.width - 94 - side, { size: 9 }),
      );
    }
    top = Math.max(top, grid.y + side);
  }
  const fits = top <= room.y + room.height;
  if (!fits) pen.marks.length = marksBefore;
  return fits;
}

export function progressPage(
  pen: Pen,
  pupils: Pupil[],
  lang: Language,
  title?: string,
  region?: string,
): void {
  const words = PROGRESS_WORDS[lang];
  if (pupils.length > MOST_ON_PAGE)
    throw new UsageError(fill(words.tooMany, { count: pupils.length, most: MOST_ON_PAGE }));
  const frame = framedPage(
    pen,
    { title, subtitle: fill(words.players, { count: pupils.length }), corner: words.heading },
    lang,
  );
  const room = drawLegend(pen, pupils, frame, lang);
  const bottom = drawMap(pen, heatMap(pupils), room, lang, region);
  for (const side of GRID_SIDES)
    if (drawAchievements(pen, pupils, below(room, bottom + 4), side, lang, region)) break;
}
