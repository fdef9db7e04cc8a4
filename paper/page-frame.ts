import { GAME_TITLE } from '../shared/packs/layout.ts';
import type { Language } from '../words/languages.ts';
import type { Box, Pen } from './pen.ts';
import { WORDS } from './words.ts';

const HEADER_HEIGHT = 34;
const FOOTER_HEIGHT = 20;
const GAP = 14;

export interface Frame {
  /** The game's name unless given. */
  title?: string;
  /** Beside the title. */
  subtitle?: string;
  /** Top right. */
  corner: string;
  /** Width to keep free at the right of the heading. */
  inset?: number;
  /** The same at its left. With it, the heading has no rule. */
  indent?: number;
}

/** Draws the heading and the credit, and returns the room between them. */
export function framedPage(pen: Pen, frame: Frame, lang: Language): Box {
  const { title = GAME_TITLE, subtitle = '', corner, inset = 0, indent = 0 } = frame;
  const { x, y, width, height } = pen.room;
  const right = x + width - inset;
  const cornerWidth = pen.label(corner, right, y + 14, { size: 15, bold: true, align: 'right' });
  const subtitleWidth = subtitle ? pen.widthOf(subtitle, { size: 10 }) + GAP : 0;
  const within = right - x - indent - cornerWidth - subtitleWidth - GAP;
  const titleWidth = pen.label(title, x + indent, y + 11, { size: 24, bold: true, within });
  pen.label(subtitle, x + indent + titleWidth + GAP, y + 16, { size: 10 });
  if (!indent) pen.rule(x, y + 29, right - x, 2.2);
  pen.rule(x, y + height - 14, width, 0.6);
  drawCredit(pen, lang);
  return { x, y: y + HEADER_HEIGHT, width, height: height - HEADER_HEIGHT - FOOTER_HEIGHT };
}

/** The middle of the footer's line, whose left end is free. */
export function footerMiddle({ room }: Pen): number {
  return room.y + room.height - 5;
}

export function drawCredit(pen: Pen, lang: Language): void {
  const { x, width } = pen.room;
  pen.label(WORDS[lang].sheet.credit, x + width, footerMiddle(pen), { size: 7, align: 'right' });
}

/** The room cut into equal parts, row by row. */
export function tiles(room: Box, columns: number, rows: number, gutter: number): Box[] {
  const width = (room.width + gutter) / columns - gutter;
  const height = (room.height + gutter) / rows - gutter;
  return Array.from({ length: columns * rows }, (_, index) => ({
    x: room.x + (index % columns) * (width + gutter),
    y: room.y + Math.floor(index / columns) * (height + gutter),
    width,
    height,
  }));
}

/** What is left of the room under `top`. */
export function below(room: Box, top: number): Box {
  return { ...room, y: top, height: room.y + room.height - top };
}
