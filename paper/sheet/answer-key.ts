import { fill } from '../../words/fill.ts';
import type { Language } from '../../words/languages.ts';
import { solve } from '../../shared/mazes/solver.ts';
import { goalOf } from '../../shared/engine/maze.ts';
import type { Layout, Sheet } from '../../shared/packs/layout.ts';
import { below, footerMiddle, framedPage, tiles } from '../page-frame.ts';
import type { Box, Pen } from '../pen.ts';
import { levelTitle } from '../../words/level-title.ts';
import { WORDS } from '../words.ts';
import { drawSolution } from './board.ts';
import { breadthOf, fitBoard } from './cells.ts';
import { placedMazes, tagOf } from './parts.ts';
import { printedFactors } from './rules-panel.ts';
import { drawDoorAnswers } from './twists.ts';

/** One page of the key. */
export interface KeyPage {
  sheets: Sheet[];
  columns: number;
  rows: number;
}

const GUTTER = 11;
/** Four mazes of this many columns of two digits fit across a page, with numbers of 6.5 points. */
const NARROW = 9;

export function keyPages(sheets: Sheet[], { perPage }: Layout): KeyPage[] {
  // A plain set has four answers to a page, which scripts that count its pages rely on.
  const isPlain = perPage === 1 && sheets.every(({ name, day }) => name === undefined && !day);
  const pages: KeyPage[] = [];
  for (let first = 0; first < sheets.length; first += pages.at(-1)!.sheets.length) {
    const areNarrow = sheets
      .slice(first, first + 12)
      .every(({ maze }) => maze.width * breadthOf(maze) <= NARROW);
    const [columns, rows] = sheets.length === 1 ? [1, 1] : isPlain ? [2, 2] : [areNarrow ? 4 : 3, 3];
    pages.push({ sheets: sheets.slice(first, first + columns * rows), columns, rows });
  }
  return pages;
}

function drawAnswer(pen: Pen, sheet: Sheet, room: Box, lang: Language, size: number): void {
  const { maze, code = '', level, name } = sheet;
  const { x, width } = room;
  const words = WORDS[lang].key;
  // A generated maze has one route; a pupil may find another through someone's own.
  const others = !code && !solve(maze, goalOf(maze))?.unique ? ` (${words.otherRoutes})` : '';
  const facts = [
    level && levelTitle(level, lang),
    fill(words.steps, { count: maze.route.length - 1 }) + others,
  ];
  let y = room.y + size * 0.8;
  const codeWidth = pen.widthOf(code, { size: size * 0.9 });
  pen.label(tagOf(sheet, lang), x, y, { size, bold: true, within: width - codeWidth - 4 });
  pen.label(code, x + width, y, { size: size * 0.9, align: 'right' });
  if (name !== undefined) pen.label(name, x, (y += size * 1.4), { size: size * 1.15, within: width });
  for (const line of [facts.filter(Boolean).join(' · '), printedFactors(maze, lang).join('  ')])
    pen.label(line, x, (y += size * 1.2), { size: size * 0.85, within: width });
  for (const [each, place] of placedMazes(sheet, below(room, y + size * 0.6), 4)) {
    const top = place.y + drawDoorAnswers(pen, each.maze, place, lang, size * 0.85) + size * 0.3;
    drawSolution(pen, { ...fitBoard(each.maze, below(place, top)), x: place.x, y: top });
  }
}

export function drawKeyPage(pen: Pen, { sheets, columns, rows }: KeyPage, layout: Layout): void {
  const { lang, title, seed } = layout;
  const words = WORDS[lang].key;
  const subtitle =
    sheets.length > 1 ? fill(words.sheets, { first: sheets[0].number, last: sheets.at(-1)!.number }) : '';
  const room = framedPage(pen, { title, subtitle, corner: words.heading }, lang);
  const places = tiles(below(room, room.y + 3), columns, rows, GUTTER);
  sheets.forEach((sheet, index) => drawAnswer(pen, sheet, places[index], lang, columns > 2 ? 8 : 10.5));
  if (seed !== undefined && sheets[0].name !== undefined)
    pen.label(fill(words.seed, { seed }), room.x, footerMiddle(pen), { size: 9 });
}
