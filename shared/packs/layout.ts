/** What a teacher chooses about the look of a pack, and the checks on what they type. */
import type { Language } from '../../words/languages.ts';
import type { LabelledMaze } from '../maze-files/maze-text.ts';
import { TOPIC_ROWS } from '../topics/table.ts';

export const GAME_TITLE = 'Number Maze';
export const MOST_DAYS = 31;
export const MOST_IN_PACK = 10_000;
export const ORDERS = ['day', 'child'] as const;
export const PAPERS = ['a4', 'letter'] as const;
export const PER_PAGE = [1, 2, 4] as const;
export const LONGEST_TITLE = 80;
/** A longer address would make the QR code too fine for a copier. */
export const LONGEST_SITE = 120;
const MOST_BEGINNERS_CELLS = 30;

export interface Layout {
  paper: (typeof PAPERS)[number];
  lang: Language;
  perPage: (typeof PER_PAGE)[number];
  title?: string;
  /** Of the first day, as YYYY-MM-DD. */
  date?: string;
  /** Where QR codes point. */
  site?: string;
  /** Shown on the key of a class pack, since it prints the pack again. */
  seed?: number | string;
}

/** What one child gets on one day. */
export interface Sheet extends LabelledMaze {
  number: number;
  /** Only in a class pack. If it is empty, the sheet has a line to write on. */
  name?: string;
  /** From 1, in a pack of several days. */
  day?: number;
  /** Other children have other work, so the topic would give this child's level away. */
  hidesTopic?: boolean;
  /** A beginner's further mazes. */
  more?: LabelledMaze[];
}

/** A small maze of Year 1, whose player may not read yet. */
export function isForBeginners({ level, maze }: LabelledMaze): boolean {
  return (
    maze.cells.length <= MOST_BEGINNERS_CELLS &&
    TOPIC_ROWS.some(({ name, year }) => name === level && year === 1)
  );
}

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text);
}

/** A web address as typed, made whole. Nothing if it is none. */
export function siteAddress(text: string): string | undefined {
  const typed = text.trim().replace(/#.*/, '');
  const address = typed.includes('://') ? typed : `https://${typed}`;
  const isAddress = /^https?:\/\/[\p{L}\d.-]+(:\d+)?([/?][^\s\p{C}]*)?$/iu.test(address);
  return isAddress && address.length <= LONGEST_SITE ? address : undefined;
}
