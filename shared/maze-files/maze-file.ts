/** Reads maze files, as people save them from editors and spreadsheets. docs/play/mazes.md has the format. */
import { type Grid, Limit, twoDigits } from '../engine/maze.ts';
import type { Rules } from '../engine/rules.ts';
import { SHEET_ERROR } from './comments.ts';
import { type Line, type Section, sectionsOf } from './maze-file-lines.ts';
import { type Row, doubtsAbout, rowsOf } from './maze-file-rows.ts';
import { sizeOf } from './maze-file-size.ts';
import { quote } from '../text/quote.ts';
import { MazeFileError, type Remark, remarkText } from './remarks.ts';
import { parseFileRules } from './rules-text.ts';
import { type Size, sizeText } from '../mazes/size.ts';
import { explore } from '../mazes/solver.ts';

export interface MazeFile {
  grid: Grid;
  /** NO_GOAL if none is marked and no cell of the bottom row can be reached. */
  goal: number;
  /** What the reader assumed, as the commands say it. */
  notes: string[];
  /** The same, for the page to word. */
  remarks: Remark[];
}

/** These take the place of what the file says. */
export interface MazeFileOptions {
  rules?: string;
  size?: Size;
}

export const NO_GOAL = -1;

/** Spreadsheets may write 7 as 7.00 or 7.0E+00. */
const CELL = /^\d+(?:\.\d*)?(?:e\+\d+)?$/i;
const THOUSAND = /^\[?1\.000\]?$/;
const advice: Remark = { key: 'addRules' };

function rowAndColumn(cell: number, width: number): { row: number; column: number } {
  return { row: Math.floor(cell / width) + 1, column: (cell % width) + 1 };
}

const placeRemark = (cell: number, width: number): Remark => ({
  key: 'place',
  gaps: rowAndColumn(cell, width),
});

export function placeOf(cell: number, width: number): string {
  return remarkText(placeRemark(cell, width));
}

function rulesOnLine({ text, number: line }: Line): Rules {
  if (text.includes('\uFFFD')) throw new MazeFileError('badSign', { line });
  try {
    // A spreadsheet drops the plus sign of a factor that has a cell to itself.
    return parseFileRules(/^ *[,;\t]/.test(text) ? text.replace(/([,;\t])(?=\d)/g, '$1+') : text);
  } catch (error) {
    throw new MazeFileError('onLine', { line, problem: (error as MazeFileError).remark });
  }
}

function readCells(rows: Row[], width: number): { cells: Grid['cells']; goal?: number } {
  const words = rows.flatMap((row) => row.words.map((word) => ({ word, line: row.number })));
  const hasDecimals = words.some(({ word }) => word.includes('.') && !THOUSAND.test(word));
  let goal: number | undefined;
  const values = words.map(({ word, line }, cell) => {
    const refuse = (key: Remark['key'], gaps?: Remark['gaps']): never => {
      const where: Remark = { key: 'where', gaps: { ...rowAndColumn(cell, width), line } };
      throw new MazeFileError(key, { ...gaps, where, text: quote(word) });
    };
    if (SHEET_ERROR.test(word)) refuse('sheetError');
    const isMarked = word.startsWith('[') && word.endsWith(']');
    const value = Number(CELL.exec(isMarked ? word.slice(1, -1) : word)?.[0]);
    if (!Number.isInteger(value) || value > Limit.LargestOnHost)
      refuse('badNumber', { most: Limit.LargestOnHost });
    if (THOUSAND.test(word) && !hasDecimals && words.some((other) => /^\d{3}$/.test(other.word)))
      refuse('thousand');
    if (isMarked) {
      if (!cell) refuse('startAsGoal');
      if (goal) refuse('secondGoal', { place: placeRemark(goal, width) });
      goal = cell;
    }
    return value;
  });
  const fitsBytes = values.every((value) => value <= Limit.LargestNumber);
  return { cells: fitsBytes ? Uint8Array.from(values) : Uint16Array.from(values), goal };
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
    if (rulesText !== undefined || !(error instanceof MazeFileError)) throw error;
    throw new MazeFileError('noRulesEither', { problem: error.remark, advice });
  }
  const { cells, goal: marked } = readCells(rows, size.width);
  if (rulesText === undefined) throw new MazeFileError('noRules', { advice });
  const grid = { ...size, rules: parseFileRules(rulesText), cells };
  const goal = marked ?? farthestBottomCell(grid);

  const remarks: Remark[] = [];
  if (options.rules !== undefined && section.rules)
    remarks.push({ key: 'otherRules', gaps: { rules: grid.rules, line: section.rules.number } });
  remarks.push(...doubtsAbout(rows, leftOut));
  if (goal === NO_GOAL) remarks.push({ key: 'noGoal' });
  else if (marked === undefined)
    remarks.push({
      key: 'farthestGoal',
      gaps: { number: twoDigits(cells[goal]), place: placeRemark(goal, size.width) },
    });
  const notes = remarks.map((remark) => remarkText(remark));
  // Only --size folds.
  if (rows.length > 1 && rows.some((row) => row.words.length !== size.width))
    notes.push(
      `The file's lines are not rows of ${size.width}: its numbers were folded to ${sizeText(size)}.`,
    );
  return { grid, goal, notes, remarks };
}

/** Reads every maze of a file. Each one after the first begins with its own rules line. */
export function parseMazeFiles(text: string, options: MazeFileOptions = {}): MazeFile[] {
  return sectionsOf(text).map((section) => readSection(section, options));
}

export function parseMazeFile(text: string, options: MazeFileOptions = {}): MazeFile {
  const [first, ...others] = sectionsOf(text);
  if (others.length)
    throw new MazeFileError('several', { count: others.length + 1, line: others[0].rules!.number });
  return readSection(first, options);
}
