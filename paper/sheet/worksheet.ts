/** A child's sheet in its three sizes: a page, half a page and a quarter. */
import { fill } from '../../words/fill.ts';
import { isNewerCode } from '../../shared/engine/code.ts';
import { isTwoWay } from '../../shared/engine/rules.ts';
import { GAME_TITLE, type Layout, type Sheet, isForBeginners } from '../../shared/packs/layout.ts';
import { LEVEL_NAMES, properName } from '../../shared/topics/level-names.ts';
import { levelTitle } from '../../words/level-title.ts';
import { below, drawCredit, footerMiddle, framedPage, tiles } from '../page-frame.ts';
import type { Box, Pen } from '../pen.ts';
import { WORDS, gameWords } from '../words.ts';
import { drawBeginners } from './beginners.ts';
import { dateOf, drawBlank, drawCode, drawSignedPuzzle, tagOf } from './parts.ts';
import { drawPicture } from './pictures.ts';
import { drawQrCode, linkTo } from './qr-code.ts';
import { drawExample, drawFactors, drawRulesPanel, exampleLine, instructions } from './rules-panel.ts';

/** The side of the QR code, by sheets on a page. */
const QR_SIDE = { 1: 64, 2: 60, 4: 54 };
const QR_GAP = 9;
/** Between sheets that will be cut apart. */
const GUTTER = 26;
const CREDIT_HEIGHT = 12;
const DASH = 5;
const MASCOT = 62;

/** The teacher's title, or else the topic's. A level such as Easy is never named, as it would rank the child. */
function titleOf({ level = '', hidesTopic }: Sheet, { title, lang }: Layout): string {
  const showsTopic = !hidesTopic && properName(level) && !LEVEL_NAMES.includes(level);
  return title ?? (showsTopic ? levelTitle(level, lang) : GAME_TITLE);
}

/** Draws the QR code at the top right, if there is one, and returns the width that it needs. */
function drawLink(pen: Pen, sheet: Sheet, room: Box, layout: Layout): number {
  const link = linkTo(sheet, layout);
  if (!link) return 0;
  const side = QR_SIDE[layout.perPage];
  drawQrCode(pen, link, room.x + room.width - side, room.y, side);
  return side + QR_GAP;
}

function drawWhole(pen: Pen, sheet: Sheet, layout: Layout): void {
  const { lang } = layout;
  const { maze, name, day } = sheet;
  const words = WORDS[lang].sheet;
  const inset = drawLink(pen, sheet, pen.room, layout);
  const isBeginners = isForBeginners(sheet);
  const shape = `${maze.width} × ${maze.height}  ·  ${isTwoWay(maze.rules) ? words.twoWay : words.oneWay}`;
  const subtitle = layout.title || day || name !== undefined || isBeginners ? '' : shape;
  const indent = MASCOT + 10;
  const frame = { title: titleOf(sheet, layout), subtitle, corner: tagOf(sheet, lang), inset, indent };
  const room = framedPage(pen, frame, lang);
  drawPicture(pen, 'mascot', room.x + MASCOT / 2, pen.room.y + MASCOT / 2, MASCOT);

  const [x, y, width] = [room.x + indent, room.y + 19.6, room.width - indent - inset];
  drawBlank(pen, words.name, name, { x, y: room.y + 17, width: width * 0.46 }, 15);
  drawBlank(pen, words.date, dateOf(sheet, layout), { x: x + width * 0.48, y, width: width * 0.34 }, 11);
  if (isBeginners) drawBeginners(pen, sheet, below(room, room.y + 40), lang);
  else {
    drawBlank(pen, words.time, undefined, { x: x + width * 0.84, y, width: width * 0.16 }, 11);
    const bottom = drawRulesPanel(pen, maze, below(room, room.y + 40), lang);
    drawSignedPuzzle(pen, maze, below(room, bottom + 5), lang, 10);
  }
  const { enterCode, levels } = gameWords('titles', lang);
  const onHandheld = fill(words.choose, { entry: sheet.code ? enterCode : levels });
  // The handheld refuses the codes of generator 3.
  const caption = sheet.code && isNewerCode(sheet.code) ? words.onPage : onHandheld;
  drawCode(pen, caption, sheet, room.x, footerMiddle(pen), 11.5);
}

/** The mascot, the title and the sheet's number, for the two small sizes. */
function drawHeading(pen: Pen, sheet: Sheet, { x, y, width }: Box, layout: Layout, size: number): void {
  const [indent, middle] = [size * 1.9, y + size * 0.8];
  const tag = pen.label(tagOf(sheet, layout.lang), x + width, middle, { size: size * 0.6, align: 'right' });
  drawPicture(pen, 'mascot', x + size * 0.8, middle, size * 1.6);
  pen.label(titleOf(sheet, layout), x + indent, middle, {
    size,
    bold: true,
    within: width - indent - tag - 8,
  });
}

/** The words stand beside the maze. */
function drawHalf(pen: Pen, sheet: Sheet, room: Box, layout: Layout): void {
  const { lang } = layout;
  const { maze } = sheet;
  const words = WORDS[lang].sheet;
  const side = { ...room, width: 205 };
  const { x, width } = side;
  const bottom = room.y + room.height;
  drawHeading(pen, sheet, room, layout, 18);
  drawBlank(pen, words.name, sheet.name, { x, y: room.y + 41, width }, 14);
  drawBlank(pen, words.date, dateOf(sheet, layout), { x, y: room.y + 63, width }, 10.5);

  let y = room.y + 77;
  y += pen.paragraph(instructions(maze, lang), x, y, width, { size: 9 }) + 5;
  y = drawFactors(pen, maze, below(side, y), lang, 0.8) + 11;
  pen.label(words.example, x, y, { size: 9, bold: true });
  drawExample(pen, maze, below(side, y + 8), lang, 'narrow');

  const inset = drawLink(pen, sheet, below(side, bottom - QR_SIDE[2]), layout);
  drawBlank(pen, words.time, undefined, { x, y: bottom - 34, width: width - inset }, 10.5);
  drawCode(pen, sheet.code ? words.code : '', sheet, x, bottom - 6, 11);
  const beside = { ...below(room, room.y + 28), x: x + width + 14, width: room.width - width - 14 };
  drawSignedPuzzle(pen, maze, beside, lang, 8);
}

/** The words stand above the maze. A beginner's half page has this shape too. */
function drawQuarter(pen: Pen, sheet: Sheet, room: Box, layout: Layout): void {
  const { lang } = layout;
  const { maze } = sheet;
  const words = WORDS[lang].sheet;
  const { x } = room;
  const width = room.width - drawLink(pen, sheet, room, layout);
  const bottom = room.y + room.height;
  drawHeading(pen, sheet, { ...room, width }, layout, 12);
  drawBlank(pen, words.name, sheet.name, { x, y: room.y + 29, width }, 12);
  drawBlank(pen, words.date, dateOf(sheet, layout), { x, y: room.y + 47, width }, 9);
  if (isForBeginners(sheet)) return drawBeginners(pen, sheet, below(room, room.y + 66), lang);

  let y = room.y + 60;
  y += pen.paragraph(instructions(maze, lang, true), x, y, room.width, { size: 8 }) + 3;
  y = drawFactors(pen, maze, below(room, y), lang, 0.68) + 8;
  pen.label(exampleLine(maze, lang), x, y, { size: 8, within: room.width });
  drawSignedPuzzle(pen, maze, { ...room, y: y + 6, height: bottom - y - 18 }, lang, 7);
  drawCode(pen, sheet.code ? words.code : '', sheet, x, bottom - 4, 9.5);
}

function drawCuts(pen: Pen, { x, y, width, height }: Box, isQuartered: boolean): void {
  const dashes = (length: number): number[] =>
    Array.from({ length: Math.floor(length / DASH / 2) }, (_, index) => index * DASH * 2);
  pen.blocks(dashes(width).map((at) => ({ x: x + at, y: y + height / 2, width: DASH, height: 0.5 })));
  if (isQuartered)
    pen.blocks(dashes(height).map((at) => ({ x: x + width / 2, y: y + at, width: 0.5, height: DASH })));
}

/** Fills a page with up to `layout.perPage` sheets. */
export function drawWorksheets(pen: Pen, sheets: Sheet[], layout: Layout): void {
  if (layout.perPage === 1) return drawWhole(pen, sheets[0], layout);
  const isQuartered = layout.perPage === 4;
  const room = { ...pen.room, height: pen.room.height - CREDIT_HEIGHT };
  const places = tiles(room, isQuartered ? 2 : 1, 2, GUTTER);
  for (const [index, sheet] of sheets.entries())
    (isQuartered || isForBeginners(sheet) ? drawQuarter : drawHalf)(pen, sheet, places[index], layout);
  drawCuts(pen, room, isQuartered);
  drawCredit(pen, layout.lang);
}
