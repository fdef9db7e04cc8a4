import { BOARDS, DEFAULT_BOARD } from '../../firmware/profiles/boards.ts';
import type { MazeReading, ScreenReading, TextLine, TileMark } from './read-screen.ts';

/** The characters on either side of a tile's digits. */
export const TILE_BRACKETS: Record<TileMark, string> = {
  plain: '  ',
  trail: '..',
  goal: '**',
  cursor: '[]',
  refused: '!!',
  route: '==',
};

/** Columns come in thirds on a small screen, whose sums may fall just short of a whole number. */
export const ROUNDING = 1e-9;

/** Always in two digits, which scripts can rely on. */
function mazeRows({ width, height, tiles, towardsGoal }: MazeReading): string[] {
  const texts = tiles.map(
    ({ digits, mark }) => TILE_BRACKETS[mark][0] + digits.padStart(2, '0') + TILE_BRACKETS[mark][1],
  );
  if (towardsGoal) texts[texts.length - 1] += ` ${towardsGoal}`;
  return Array.from({ length: height }, (_, row) => texts.slice(row * width, (row + 1) * width).join(''));
}

/** Big text takes one column a character like the rest, so its shorter line is centred. */
export function lineText({ runs }: TextLine, { Screen, Glyph } = BOARDS[DEFAULT_BOARD].layout): string {
  const bigSize = Glyph.BigPitch / Glyph.Pitch;
  let text = runs[0]?.big ? ' '.repeat((Screen.Columns - Screen.Columns / bigSize) / 2) : '';
  let end = 0;
  for (const run of runs) {
    const size = run.big ? bigSize : 1;
    text += ' '.repeat((end ? run.column - end : Math.max(1, run.column)) / size + ROUNDING) + run.text;
    end = run.column + run.text.length * size;
  }
  return text;
}

export function screenText({ layout, maze, lines }: ScreenReading): string {
  const rows = [...(maze ? mazeRows(maze) : []), ...lines.map((line) => lineText(line, layout))];
  return rows.map((row) => row.trimEnd()).join('\n');
}
