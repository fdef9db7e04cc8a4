import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isFinished } from '../../shared/engine/game.ts';
import type { Maze } from '../../shared/engine/maze.ts';
import { PUSHES, playMove, replay } from '../../shared/journal/run.ts';
import { isDeadEnd, isStuck } from '../../shared/journal/ways.ts';
import { Board } from '../maze/board.tsx';
import { Factors } from '../maze/play.tsx';
import { sumText } from '../maze/sums.ts';
import type { Session } from '../session.ts';
import { playCue } from '../sound.ts';
import { BackButton } from '../views/heading.tsx';
import { Icon } from '../views/icon.tsx';
import { Mascot } from '../views/mascot.tsx';
import { useMenuWords } from '../screens/words.ts';

const TEAMS = [
  { name: 'teamStars', colour: 'sun', sign: '★' },
  { name: 'teamMoons', colour: 'sky', sign: '☾' },
] as const;

interface Props {
  session: Session;
  maze: Maze;
  /** The team that begins. */
  first: number;
  onNext: () => void;
}

export function Match({ session, maze, first, onNext }: Props): VNode {
  const t = useMenuWords();
  const { language, store } = session;
  const [run] = useState(() => replay({ id: '', child: '', code: '', at: 0, moves: '', ms: 0 }, maze));
  const [, setMoves] = useState(0);
  const isDone = isFinished(run.game);
  const move = (letter: string): number | undefined => {
    if (isFinished(run.game)) return undefined;
    playMove(run, letter, performance.now() / 100);
    const { what } = run.last!;
    if (what === 'step' || what === 'slip') playCue(store.settings, isFinished(run.game) ? 'finish' : what);
    setMoves((moves) => moves + 1);
    // One step ends a turn, so a drag takes no more.
    return undefined;
  };
  // A try ends the turn, right or wrong. Walking back is no try.
  const tries = run.steps.map((step, place) => ({ ...step, team: TEAMS[(first + place) % 2] }));
  const turn = TEAMS[(first + tries.length) % 2];
  const rights = tries.filter(({ isRight }) => isRight);
  const slip = run.last?.what === 'slip' ? run.last : undefined;
  const isLost = !isDone && (isStuck(run) || isDeadEnd(run));
  return (
    <main class="together" data-screen="together">
      <Board
        maze={maze}
        cursor={run.game.cursor}
        trail={run.trail}
        marked={run.marked}
        refused={slip?.to}
        onPush={(direction) => move(PUSHES[direction])}
      />
      <div class="stack together-side">
        <div class="row">
          <BackButton session={session} />
          <h1>{t('together')}</h1>
          {isLost && (
            <button class="primary" aria-label={t('wrongTurn')} onClick={() => move('B')}>
              <Icon name="undo" />
            </button>
          )}
          <button aria-label={t('hint')} disabled={isDone} onClick={() => move('H')}>
            <Icon name="bulb" />
          </button>
          <button class={isDone ? 'primary' : undefined} onClick={onNext}>
            {t('nextMaze')}
          </button>
        </div>
        <Factors rules={maze.rules} language={language} />
        <div class="teams">
          {TEAMS.map((team) => (
            <p key={team.name} class={isDone || team === turn ? `${team.colour} bright` : undefined}>
              <span aria-hidden="true">{team.sign}</span> {t(team.name)}{' '}
              <small>{t('teamSteps', { count: rights.filter((step) => step.team === team).length })}</small>
            </p>
          ))}
        </div>
        <p role="status">
          {isDone && <Mascot mood="cheering" />}
          {slip && (
            <span class="warning">{t('noWay', { from: maze.cells[slip.from], to: slip.answer! })}. </span>
          )}
          {isDone ? t('doneTogether') : t('turn', { team: t(turn.name) })}
        </p>
        {/* The newest stands first, so that the list need not be scrolled. */}
        <ol class="so-far" aria-label={t('soFar')} reversed tabIndex={0}>
          {[...rights].reverse().map(({ from, sum, answer, team }, place) => (
            <li key={rights.length - place} class={team.colour}>
              {sumText(from, sum, language)} = {answer}
            </li>
          ))}
        </ol>
      </div>
    </main>
  );
}
