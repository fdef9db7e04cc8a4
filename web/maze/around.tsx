import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { areNeighbours } from '../input/drag.ts';
import { type PageWords, useWords, withMinus } from '../words.ts';
import type { BoardState } from './grid.tsx';

/** What is said of a maze. */
export type Described = Omit<BoardState, 'visited' | 'cells'> & {
  cells: ArrayLike<number>;
  factors: string[];
};

/** A shut door is said in place of its number. */
function cellText(t: PageWords, { cells, goal, covers }: Described, cell: number): string {
  const cover = covers?.get(cell);
  const note = cover?.name ?? (cell === goal && t('goal'));
  return cover?.text ? cover.name : `${cells[cell]}${note ? ` (${note})` : ''}`;
}

function placeText(t: PageWords, { width }: Described, cell: number): string {
  return t('place', { row: Math.floor(cell / width) + 1, column: (cell % width) + 1 });
}

/** Where the player is, and what is on each side. */
export function aroundText(t: PageWords, maze: Described): string {
  const { width, cells, cursor } = maze;
  const sides = { up: -width, down: width, left: -1, right: 1 };
  const neighbours = Object.entries(sides).flatMap(([side, offset]) => {
    const cell = cursor + offset;
    if (!(cell in cells) || !areNeighbours(width, cursor, cell)) return [];
    return `${t(side as keyof typeof sides)} ${cellText(t, maze, cell)}.`;
  });
  return `${t('youAreOn', { number: cells[cursor] })}, ${placeText(t, maze, cursor)}. ${neighbours.join(' ')}`;
}

/** What a screen reader says of the grid as it gets the focus, and a way to hear the neighbours. */
export function MazeHelp({ maze, onAround }: { maze: Described; onAround: () => void }): VNode {
  const t = useWords();
  const { cells, goal, factors, marked, covers } = maze;
  const help = useMemo(() => {
    const finds = [...(covers ?? [])].filter(([cell, { text }]) => !text && cell !== goal);
    return [
      `${t('factors')}: ${withMinus(factors.join(', '))}`,
      `${covers?.get(goal)?.name ?? t('goal')}: ${cells[goal]}, ${placeText(t, maze, goal)}`,
      ...finds.map(([cell, { name }]) => `${name}: ${cells[cell]}, ${placeText(t, maze, cell)}`),
      t('keys'),
    ].join('. ');
  }, [cells, covers, t('goal')]);
  return (
    <>
      <p id="maze-help" hidden>
        {help}
      </p>
      {marked.length > 0 && (
        <p class="unseen">
          {t('marked')}: {marked.map((cell) => cellText(t, maze, cell)).join(', ')}
        </p>
      )}
      <button id="around" onClick={onAround}>
        {t('around')}
      </button>
    </>
  );
}
