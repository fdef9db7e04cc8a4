import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { areNeighbours } from '../input/drag.ts';
import { type PageWords, useWords, withMinus } from '../words.ts';
import type { BoardState } from './grid.tsx';

/** What is said of a maze. */
export type Described = Omit<BoardState, 'visited'> & { factors: string[] };

function placeText(t: PageWords, { width }: Described, cell: number): string {
  return t('place', { row: Math.floor(cell / width) + 1, column: (cell % width) + 1 });
}

/** Where the player is, and what is on each side. */
export function aroundText(t: PageWords, maze: Described): string {
  const { width, cells, cursor, goal } = maze;
  const sides = { up: -width, down: width, left: -1, right: 1 };
  const neighbours = Object.entries(sides).flatMap(([side, offset]) => {
    const cell = cursor + offset;
    if (!(cell in cells) || !areNeighbours(width, cursor, cell)) return [];
    return `${t(side as keyof typeof sides)} ${cells[cell]}${cell === goal ? ` (${t('goal')})` : ''}.`;
  });
  return `${t('youAreOn', { number: cells[cursor] })}, ${placeText(t, maze, cursor)}. ${neighbours.join(' ')}`;
}

/** What a screen reader says of the grid as it gets the focus, and a way to hear the neighbours. */
export function MazeHelp({ maze, onAround }: { maze: Described; onAround: () => void }): VNode {
  const t = useWords();
  const { cells, goal, factors, marked } = maze;
  const help = useMemo(
    () =>
      `${t('factors')}: ${withMinus(factors.join(', '))}. ${t('goal')}: ${cells[goal]}, ${placeText(t, maze, goal)}. ${t('keys')}`,
    [cells, t('goal')],
  );
  return (
    <>
      <p id="maze-help" hidden>
        {help}
      </p>
      {marked.length > 0 && (
        <p class="unseen">
          {t('marked')}: {marked.map((cell) => cells[cell]).join(', ')}
        </p>
      )}
      <button id="around" onClick={onAround}>
        {t('around')}
      </button>
    </>
  );
}
