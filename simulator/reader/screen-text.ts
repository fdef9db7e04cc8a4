import { twoDigits } from '../../shared/engine/maze.ts';
import { Screen } from '#profile/layout.ts';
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

/** Always in two digits, which scripts can rely on. */
function mazeRows({ width, height, tiles }: MazeReading): string[] {
  const texts = tiles.map(
    ({ value, mark }) => TILE_BRACKETS[mark][0] + twoDigits(value) + TILE_BRACKETS[mark][1],
  );
  return Array.from({ length: height }, (_, row) => texts.slice(row * width, (row + 1) * width).join(''));
}

/** Big text takes one column a character like the rest, so its line of 15 is centred in the 30. */
export function lineText({ runs }: TextLine): string {
  let text = runs[0]?.big ? ' '.repeat(Screen.Columns / 4) : '';
  let end = 0;
  for (const run of runs) {
    const size = run.big ? 2 : 1;
    text += ' '.repeat((end ? run.column - end : Math.max(1, run.column)) / size) + run.text;
    end = run.column + run.text.length * size;
  }
  return text;
}

export function screenText({ maze, lines }: ScreenReading): string {
  const rows = [...(maze ? mazeRows(maze) : []), ...lines.map(lineText)];
  return rows.map((row) => row.trimEnd()).join('\n');
}
