import type { VNode } from 'preact';
import type { MazeFile } from '../../shared/maze-files/maze-file.ts';
import { explore, solve } from '../../shared/mazes/solver.ts';
import type { Language } from '../../words/languages.ts';
import { ownWords, remarkIn } from './words.ts';

interface Props {
  file: MazeFile;
  language: Language;
  /** Takes the part of the address after #. */
  onPlay: (part: string) => void;
}

/** Only the rules and the numbers: the title of the file may name a child, and links are shared. */
function bareText({ grid: { cells, width, rules }, goal }: MazeFile): string {
  const numbers = Array.from(
    cells,
    (value, cell) => (cell % width ? ' ' : '\n') + (cell === goal ? `[${value}]` : value),
  );
  return `rules: ${rules}${numbers.join('')}`;
}

/** Whether the maze has a route, what the reader assumed, and a picture of the board. */
export function Verdict({ file, language, onPlay }: Props): VNode {
  const t = ownWords(language);
  const { grid, goal, remarks } = file;
  const solution = solve(grid, goal);
  const reached = solution ? undefined : explore(grid);
  const gaps = { width: grid.width, height: grid.height, moves: (solution?.path.length ?? 0) - 1 };
  return (
    <>
      {remarks.map((remark) => (
        <p key={remark.key} class="note">
          {remarkIn(language, remark)}
        </p>
      ))}
      <p class={solution ? 'note good' : 'note warning'}>
        {t(solution ? (solution.unique ? 'oneRoute' : 'manyRoutes') : 'noRoute', gaps)}
      </p>
      {solution && (
        <button class="primary" onClick={() => onPlay(`${new URLSearchParams({ maze: bareText(file) })}`)}>
          {t('play')}
        </button>
      )}
      <svg
        class="own-board"
        viewBox={`0 0 ${grid.width * 10} ${grid.height * 10}`}
        style={{ maxWidth: `${grid.width * 2.8}rem` }}
        aria-hidden="true"
      >
        {Array.from(grid.cells, (value, cell) => (
          <g
            key={cell}
            class={cell === goal ? 'own-goal' : reached?.has(cell) ? 'own-reached' : undefined}
            transform={`translate(${(cell % grid.width) * 10} ${Math.floor(cell / grid.width) * 10})`}
          >
            <rect x="0.3" y="0.3" width="9.4" height="9.4" rx="1.5" />
            <text x="5" y="6.6" font-size={value > 999 ? 3.6 : 4.6}>
              {value}
            </text>
          </g>
        ))}
      </svg>
    </>
  );
}
