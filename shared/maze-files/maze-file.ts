/** Reads maze files, as people save them from editors and spreadsheets. docs/mazes.md has the format. */
import { type Grid, Limit, twoDigits } from '../engine/maze.ts';
import type { Rules } from '../engine/rules.ts';
import { UsageError } from '../text/errors.ts';
import { type Line, type Section, sectionsOf } from './maze-file-lines.ts';
import { type Row, doubtsAbout, rowsOf } from './maze-file-rows.ts';
import { sizeOf } from './maze-file-size.ts';
import { quote } from '../text/quote.ts';
import { parseRules } from './rules-text.ts';
import { type Size, sizeText } from './size-text.ts';
import { explore } from '../mazes/solver.ts';

export interface MazeFile {
  grid: Grid;
  /** NO_GOAL if none is marked and no cell of the bottom row can be reached. */
  goal: number;
  /** What the reader assumed, for the user to see. */
  notes: string[];
}

/** These take the place of what the file says. */
export interface MazeFileOptions {
  rules?: string;
  size?: Size;
}

export const NO_GOAL = -1;

/** Spreadsheets may write 7 as 7.00 or 7.0E+00. */
const CELL = /^\d+(?:\.\d*)?(?:e\+\d+)?$/i;
const ADD_RULES = 'Add --rules "+1 +2 -1 -2" with your own factors, or a line "rules: +1 +2 -1 -2".';

export function placeOf(cell: number, width: number): string {
  return `row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}`;
}

function rulesOnLine({ text, number }: Line): Rules {
  if (text.includes('\uFFFD')) {
    throw new UsageError(
      `Line ${number}: a sign in the rules is not UTF-8. Save the file as UTF-8, or use x and /.`,
    );
  }
  try {
    // A spreadsheet drops the plus sign of a factor that has a cell to itself.
    return parseRules(/^ *[,;\t]/.test(text) ? text.replace(/(?<=[,;\t])(?=\d)/g, '+') : text);
  } catch (error) {
    throw new UsageError(`Line ${number}: ${(error as Error).message}`);
  }
}

function readCells(rows: Row[], width: number): { cells: Uint8Array; goal?: number } {
  const words = rows.flatMap((row) => row.words.map((word) => ({ word, line: row.number })));
  let goal: number | undefined;
  const values = words.map(({ word, line }, cell) => {
    const refuse = (reason: string): never => {
      throw new UsageError(`R${placeOf(cell, width).slice(1)} (line ${line}): ${quote(word)} ${reason}`);
    };
    const isMarked = word.startsWith('[') && word.endsWith(']');
    const value = Number(CELL.exec(isMarked ? word.slice(1, -1) : word)?.[0]);
    if (!Number.isInteger(value) || value > Limit.LargestNumber) {
      refuse(
        `is not a whole number from 0 to ${Limit.LargestNumber}. Write numbers like 07, and the goal like [07].`,
      );
    }
    if (isMarked) {
      if (!cell) refuse('is the start, so it cannot be the goal. Put the brackets round another number.');
      if (goal) refuse(`is a second goal, after ${placeOf(goal, width)}. Keep one pair of brackets.`);
      goal = cell;
    }
    return value;
  });
  return { cells: Uint8Array.from(values), goal };
}

/** Of two that are equally far, the one further right. */
function farthestBottomCell(grid: Grid): number {
  const [farthest] = [...explore(grid)]
    .filter(([cell]) => cell >= grid.cells.length - grid.width)
    .sort(([a, routeA], [b, routeB]) => routeB.length - routeA.length || b - a);
  return farthest ? farthest[0] : NO_GOAL;
}

function readSection(section: Section, options: MazeFileOptions): MazeFile {
  const rulesText = options.rules ?? (section.rules && rulesOnLine(section.rules));
  const { rows, leftOut } = rowsOf(section);
  let size: Size;
  try {
    size = sizeOf(rows, options.size);
  } catch (error) {
    // Both omissions at once, so that the second try works.
    if (rulesText === undefined) (error as Error).message += `\nIt has no rules either. ${ADD_RULES}`;
    throw error;
  }
  const { cells, goal: marked } = readCells(rows, size.width);
  if (rulesText === undefined) throw new UsageError(`The file has no rules. ${ADD_RULES}`);
  const grid = { ...size, rules: parseRules(rulesText), cells };
  const goal = marked ?? farthestBottomCell(grid);

  const notes: string[] = [];
  if (options.rules !== undefined && section.rules) {
    notes.push(`Using --rules ${grid.rules} in place of the rules on line ${section.rules.number}.`);
  }
  if (rows.length > 1 && rows.some((row) => row.words.length !== size.width)) {
    notes.push(
      `The file's lines are not rows of ${size.width}: its numbers were folded to ${sizeText(size)}.`,
    );
  }
  notes.push(...doubtsAbout(rows, leftOut));
  if (marked === undefined) {
    notes.push(
      goal === NO_GOAL
        ? 'No goal is marked with [brackets], and no number of the bottom row can be reached.'
        : 'No goal is marked with [brackets], so the goal is the farthest reachable number of the bottom row: ' +
            `${twoDigits(cells[goal])} at ${placeOf(goal, size.width)}.`,
    );
  }
  return { grid, goal, notes };
}

/** Reads every maze of a file. Each one after the first begins with its own rules line. */
export function parseMazeFiles(text: string, options: MazeFileOptions = {}): MazeFile[] {
  return sectionsOf(text).map((section) => readSection(section, options));
}

export function parseMazeFile(text: string, options: MazeFileOptions = {}): MazeFile {
  const [first, ...others] = sectionsOf(text);
  if (others.length) {
    throw new UsageError(
      `The file holds ${others.length + 1} mazes, and one is needed. The second begins on line ${others[0].rules?.number}.`,
    );
  }
  return readSection(first, options);
}
