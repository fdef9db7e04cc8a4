import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { MazeFile } from '../../shared/maze-files/maze-file.ts';
import { sizeText } from '../../shared/maze-files/size-text.ts';
import { explore, solve } from '../../shared/mazes/solver.ts';
import { hashOf } from '../links.ts';
import { checkMaze } from '../maze-check.ts';
import type { Session } from '../session.ts';
import { type Notice, useWords } from '../words.ts';
import { FileButton, LARGEST_FILE_BYTES } from './file-button.tsx';

const EXAMPLE = 'rules: +2 +3 -2 -3\n 4  6 11 15\n10  9 13  2\n 1 12 14 19\n20  5 17 [15]\n';

/** The reader's messages are the commands', which name a flag where this page has a field. */
const withoutFlags = (message: string): string =>
  message.replace(/Add --rules (".*?") with/, 'Fill in the rules, such as $1, with').replace('--rules ', '');

function Verdict({ file: { grid, goal, notes }, session }: { file: MazeFile; session: Session }): VNode {
  const t = useWords();
  const solution = solve(grid, goal);
  const cells = [...grid.cells];
  const reached = solution ? undefined : explore(grid);
  const gaps = { size: sizeText(grid), moves: (solution?.path.length ?? 0) - 1 };
  const hash = hashOf({ cells, goal, width: grid.width, factors: grid.rules.split(' ') });
  return (
    <>
      <p class={solution ? 'note good' : 'note warning'}>
        {t(solution ? (solution.unique ? 'oneRoute' : 'manyRoutes') : 'noRoute', gaps)}
      </p>
      {notes.map((note) => (
        <p key={note} class="note" lang="en">
          {withoutFlags(note)}
        </p>
      ))}
      {solution && (
        <button class="primary" onClick={() => session.go(hash.slice(1))}>
          {t('playThis')}
        </button>
      )}
      <div class="preview" style={{ '--columns': grid.width }} aria-hidden="true">
        {cells.map((value, cell) => (
          <span key={cell} class={cell === goal ? 'pink' : reached?.has(cell) ? 'mint' : undefined}>
            {value}
          </span>
        ))}
      </div>
    </>
  );
}

/** Checks a maze file as it is typed, pasted or dropped. */
export default function OwnMaze({ session }: { session: Session }): VNode {
  const t = useWords();
  const [text, setText] = useState('');
  const [rules, setRules] = useState('');
  const [fileProblem, setFileProblem] = useState<Notice>();
  const { problem, file } = useMemo(
    () => (text.trim() ? checkMaze(text, rules.trim() || undefined) : {}),
    [text, rules],
  );
  const change = (changed: string): void => {
    setText(changed);
    setFileProblem(undefined);
  };
  return (
    <section class="card own">
      <div class="stack">
        <p>{t('ownHow')}</p>
        <label class="field">
          {t('mazeText')}
          <textarea
            rows={10}
            wrap="off"
            spellcheck={false}
            maxLength={LARGEST_FILE_BYTES}
            value={text}
            onInput={(event) => change(event.currentTarget.value)}
          />
        </label>
        <label class="field">
          {t('ownRules')}
          <input
            placeholder="+1 +2 -1 -2"
            value={rules}
            onInput={(event) => setRules(event.currentTarget.value)}
          />
        </label>
        <div class="row">
          <FileButton label={t('chooseFile')} session={session} onText={change} onProblem={setFileProblem} />
          {!text && <button onClick={() => change(EXAMPLE)}>{t('example')}</button>}
        </div>
      </div>
      <div class="stack" role="status">
        {fileProblem && <p class="note warning">{t(fileProblem.key, fileProblem.gaps)}</p>}
        {!fileProblem && problem && (
          <p class="note warning">
            {t('notAMaze')} <span lang="en">{withoutFlags(problem)}</span>
          </p>
        )}
        {!fileProblem && file && <Verdict file={file} session={session} />}
      </div>
    </section>
  );
}
