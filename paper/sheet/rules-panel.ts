/** The parts of a worksheet that explain the game. Each draws from the top of its room and returns its bottom. */
import { fill } from '../../words/fill.ts';
import { type Language, schoolSigns } from '../../words/languages.ts';
import type { Maze } from '../../shared/engine/maze.ts';
import { isTwoWay } from '../../shared/engine/rules.ts';
import { twistOf } from '../../shared/mazes/twists/twist.ts';
import { below } from '../page-frame.ts';
import { type Box, Ink, type Pen, type Style } from '../pen.ts';
import { WORDS } from '../words.ts';
import { type ExampleStep, exampleSteps } from './example.ts';

const PADDING = 10;
const HEADING_WIDTH = 68;
const CHIP = { width: 38, height: 22, gap: 6 };
const TILE = { width: 22, height: 18, gap: 14 };
const STEP = { width: 100, height: 37 };

export function printedFactors({ rules }: Maze, lang: Language): string[] {
  return [...new Set(rules.split(' '))].map((factor) => schoolSigns(factor, lang).replace('·', '· '));
}

export function instructions(maze: Maze, lang: Language, isBrief = false): string {
  const { path, step, brief, noRemainder, lookAhead, twists } = WORDS[lang].sheet;
  const { rules } = maze;
  const twist = twistOf(maze);
  const isOneWay = rules.includes(' ') && !isTwoWay(rules);
  const plain = isBrief ? [brief] : [path, step, rules.includes('/') && noRemainder, isOneWay && lookAhead];
  return [...plain, twist && twists[twist]].filter(Boolean).join(' ');
}

export function drawFactors(pen: Pen, maze: Maze, room: Box, lang: Language, scale = 1): number {
  const factors = printedFactors(maze, lang);
  const [width, height, gap] = [CHIP.width * scale, CHIP.height * scale, CHIP.gap * scale];
  const perLine = Math.floor((room.width + gap) / (width + gap));
  // A maze of one's own may have dozens of factors, and must still have room itself.
  if (factors.length > 3 * perLine) return drawFactors(pen, maze, room, lang, scale * 0.9);
  factors.forEach((factor, index) => {
    const x = room.x + (index % perLine) * (width + gap);
    const y = room.y + Math.floor(index / perLine) * (height + gap);
    pen.box({ x, y, width, height }, { radius: height / 2, stroke: 1.4 * scale });
    const style: Style = { size: 14 * scale, bold: true, align: 'centre', within: width * 0.86 };
    const left = x + (width - pen.label(factor, x + width / 2, y + height / 2, style)) / 2;
    // With no number before it, the font's dot for times is easily missed.
    if (factor.startsWith('·'))
      pen.circle(left + pen.widthOf('·', style) / 2, y + height / 2, 2.3 * scale, { fill: Ink.Black });
  });
  return room.y + Math.ceil(factors.length / perLine) * (height + gap) - gap;
}

function sumOf({ from, to, factor }: ExampleStep, lang: Language): string {
  return schoolSigns(`${from} ${factor[0]} ${factor.slice(1)} = ${to}`, lang);
}

function drawStep(pen: Pen, step: ExampleStep, { x, y, width }: Box, lang: Language): void {
  const middle = y + TILE.height / 2;
  [step.from, step.to].forEach((value, index) => {
    const left = x + index * (TILE.width + TILE.gap);
    pen.box({ ...TILE, x: left, y }, { stroke: 0.6 });
    pen.label(`${value}`, left + TILE.width / 2, middle, {
      size: 11,
      align: 'centre',
      within: TILE.width - 3,
    });
  });
  const gap = x + TILE.width + TILE.gap / 2;
  if (step.factor) {
    pen.rule(gap - 5, middle, 6, 1.4);
    pen.polygon([
      [gap, middle - 3.2],
      [gap + 5, middle],
      [gap, middle + 3.2],
    ]);
  } else pen.blocks([{ x: gap - 2, y: y - 1, width: 4, height: TILE.height + 2 }]);
  const { allowed, refused } = WORDS[lang].sheet;
  const caption = step.factor ? fill(allowed, { sum: sumOf(step, lang) }) : refused;
  pen.label(caption, x, y + TILE.height + 8, { size: 9.5, within: width - 6 });
}

export function drawExample(
  pen: Pen,
  maze: Maze,
  room: Box,
  lang: Language,
  shape: 'wide' | 'narrow',
): number {
  const steps = exampleSteps(maze);
  const perLine = shape === 'wide' ? steps.length : Math.ceil(steps.length / 2);
  const width = Math.min(STEP.width, room.width / perLine);
  steps.forEach((step, index) => {
    const y = room.y + Math.floor(index / perLine) * STEP.height;
    drawStep(pen, step, { ...STEP, x: room.x + (index % perLine) * width, y, width }, lang);
  });
  return room.y + Math.ceil(steps.length / perLine) * STEP.height - 6;
}

/** For the smallest sheets: a sum of each kind, on one line. */
export function exampleLine(maze: Maze, lang: Language): string {
  const sums = exampleSteps(maze).filter(({ factor }) => factor);
  return [WORDS[lang].sheet.example, ...sums.map((step) => sumOf(step, lang))].join('    ');
}

/** All of it across a whole page, in the speech bubble of the mascot above. */
export function drawRulesPanel(pen: Pen, maze: Maze, room: Box, lang: Language): number {
  const words = WORDS[lang].sheet;
  const inside = {
    ...room,
    x: room.x + PADDING + HEADING_WIDTH,
    width: room.width - 2 * PADDING - HEADING_WIDTH,
  };
  const heading = (text: string, middle: number): number =>
    pen.label(text, room.x + PADDING, middle, { size: 10.5, bold: true });
  let y = room.y + PADDING - 3;

  heading(words.rules, y + 6.8);
  y += pen.paragraph(instructions(maze, lang), inside.x, y, inside.width, { size: 10.5 }) + 6;

  heading(words.sums, y + CHIP.height / 2);
  y = drawFactors(pen, maze, below(inside, y), lang) + 9;

  heading(words.example, y + TILE.height / 2);
  y = drawExample(pen, maze, below(inside, y), lang, 'wide') + PADDING - 2;

  pen.box({ ...room, height: y - room.y }, { radius: 14, stroke: 1.4 });
  pen.path('M44 1.5L40 -9L60 1.5', [room.x, room.y], 1, { fill: Ink.White });
  pen.path('M43.4 0L40 -9L57 0', [room.x, room.y], 1, { stroke: 1.4 });
  return y;
}
