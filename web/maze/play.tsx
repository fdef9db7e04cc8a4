import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { hasVisited } from '../../shared/engine/game.ts';
import { goalOf, neighbour } from '../../shared/engine/maze.ts';
import type { Child, Played } from '../../shared/journal/journal.ts';
import { factorMeant } from '../../shared/journal/facts.ts';
import { nextOnPath } from '../../shared/tutor/path.ts';
import { PUSHES } from '../../shared/journal/run.ts';
import { STAGES } from '../../shared/topics/stages.ts';
import type { Session } from '../session.ts';
import { playCue } from '../sound.ts';
import { HELP_SECONDS } from '../storage/settings.ts';
import { later } from '../tutor/later.ts';
import { Icon } from '../views/icon.tsx';
import { Mascot } from '../views/mascot.tsx';
import { Picture, nameOf } from '../views/player.tsx';
import { useWords, written } from '../words.ts';
import { type Described, MazeHelp, aroundText } from './around.tsx';
import { Board } from './board.tsx';
import { Clock } from './clock.tsx';
import type { Round } from './round.ts';
import { type Push, talkOf } from './talk.ts';
import { useTitle } from './titles.ts';

export interface GameProps {
  session: Session;
  round: Round;
}

const FACTOR_COLOURS: Record<string, string> = { '+': 'mint', '-': 'coral', x: 'sky', '/': 'lilac' };

const useCoach = later(() => import('../tutor/coach.tsx'));

/** A lesson has no clock. */
export function isTimed(child: Child | undefined, { stage }: Played): boolean {
  return !child?.isClockHidden && stage !== STAGES[0].topic;
}

/** Whether this many moves have stood for that long. */
function useIsWaiting(moves: number, seconds: number): boolean {
  const [waitedAt, setWaitedAt] = useState(-1);
  useLayoutEffect(() => {
    if (!seconds) return undefined;
    const timer = setTimeout(() => setWaitedAt(moves), seconds * 1000);
    return () => clearTimeout(timer);
  }, [moves]);
  return waitedAt === moves;
}

export function Factors({ rules, language }: { rules: string; language: Session['language'] }): VNode {
  const t = useWords();
  const factors = rules.split(' ');
  return (
    <ul class={factors.length > 5 ? 'factors many' : 'factors'} aria-label={t('factors')}>
      {factors.map((factor) => (
        <li key={factor} class={FACTOR_COLOURS[factor[0]]}>
          <span class={written(factor[0], language) === '·' ? 'dot' : undefined}>
            {written(factor[0], language)}
          </span>
          {factor.slice(1)}
        </li>
      ))}
    </ul>
  );
}

export function Play({ session, round }: GameProps): VNode {
  const t = useWords();
  const { language, child, store } = session;
  const { maze, hand } = round;
  const { game, trail } = round.run;
  const moves = hand.moves.length;
  const title = useTitle(hand);
  const last = useRef<Push | undefined>(undefined);
  const [said, setSaid] = useState<{ text: string; moves: number; count: number }>();
  const say = (text: string): void =>
    setSaid((before) => ({ text, moves: round.hand.moves.length, count: (before?.count ?? 0) + 1 }));
  const aside = said?.moves === moves ? said : undefined;
  const isWaiting = useIsWaiting(moves, store.settings.helpAfterSeconds ?? HELP_SECONDS[0]);

  const push = (direction: number): number | undefined => {
    const from = round.run.game.cursor;
    const to = neighbour(maze, from, direction);
    last.current = { from, to, moves: round.hand.moves.length + 1 };
    session.move(PUSHES[direction]);
    const isStep = round.run.game.cursor === to;
    if (!round.entry) playCue(store.settings, isStep ? 'step' : 'slip');
    return session.screen === 'maze' ? round.run.game.cursor : undefined;
  };
  const talk = talkOf(t, language, round, last.current);

  const cells = useMemo(() => [...maze.cells], [maze]);
  const factors = useMemo(() => written(maze.rules, language).split(' '), [maze, language]);
  const mood = talk.tone === 'warning' || talk.isDeadEnd || isWaiting ? 'thinking' : 'happy';
  const mascot = useMemo(() => <Mascot mood={mood} />, [mood]);
  const board: Described = {
    width: maze.width,
    height: maze.height,
    cells,
    goal: goalOf(maze),
    cursor: game.cursor,
    factors,
    marked: talk.marked,
    refused: talk.refused,
  };
  const coach = useCoach();
  // Asking for voices is slow, and a Firefox that has none puts up a bar, which moves the maze.
  const maySpeak = hand.stage || store.settings.isSpoken !== undefined;
  const entries = store.entries(hand.child);
  const lesson = useMemo(() => hand.stage && entries && nextOnPath(child!, entries), [entries]);
  const look = useMemo(() => entries && coach?.lookOf(hand, entries), [!entries, coach]);
  // The list that led here may have been scrolled.
  useLayoutEffect(() => scrollTo(0, 0), []);
  const { refused, detail = '' } = talk;
  // The crossed-out tile says that there is no way, which leaves the bubble for why.
  const isPictured = coach && !aside && refused !== undefined;
  const isNamed = child && (child.name || store.children.length > 1);
  const surround = useMemo(
    () => (
      <>
        <div class="play-top">
          <button class="round" data-back aria-label={t('pause')} onClick={() => session.show('pause')}>
            <Icon name="pause" />
          </button>
          <h1>
            {isNamed && (
              <b>
                <Picture picture={child.picture} /> <bdi>{nameOf(t, child)}</bdi>{' '}
              </b>
            )}
            <span>{title}</span>
          </h1>
          <Clock round={round} isShown={isTimed(child, hand)} />
          <button class="round" aria-label={t('help')} onClick={() => session.show('help')}>
            <Icon name="bulb" />
          </button>
        </div>
        <Factors rules={maze.rules} language={language} />
      </>
    ),
    [round, child, isNamed, language],
  );
  return (
    <main class="play" data-screen="maze" style={{ '--columns': maze.width, '--rows': maze.height }}>
      {surround}
      <Board
        maze={maze}
        cursor={game.cursor}
        trail={trail}
        wasVisited={(cell) => hasVisited(game, cell) > 0}
        marked={talk.marked}
        refused={talk.refused}
        isCoaching={!trail.size || Boolean(aside)}
        onPush={push}
        onFire={() => session.show(talk.isStuck ? 'help' : 'pause')}
        onMiss={() => say(t('tapNeighbour'))}
      >
        {coach && look && <coach.Scenery maze={maze} look={look} />}
        {coach && lesson && lesson.stage === hand.stage && <coach.LessonHand game={game} lesson={lesson} />}
      </Board>
      <div class="talk">
        <div class="speaker">
          {mascot}
          {coach && maySpeak && (
            <coach.Voice
              session={session}
              text={
                aside?.text ??
                (refused === undefined ? [talk.text, detail].filter(Boolean).join('. ') : detail)
              }
              turn={`${moves} ${aside?.count}`}
            />
          )}
        </div>
        <div class="bubble">
          <div role="status" class={aside ? 'advice' : talk.tone}>
            {/* A new node each time, so that the same words twice are announced twice. */}
            <p key={`${moves} ${aside?.count}`}>
              <span class={isPictured ? 'unseen' : undefined}>{aside?.text ?? talk.text}</span>
              {!aside && talk.detail && <small> {talk.detail}</small>}
            </p>
            {isPictured && (
              <coach.SlipPicture
                from={cells[game.cursor]}
                factor={factorMeant(maze, game.cursor, refused)}
                to={cells[refused]}
              />
            )}
          </div>
          {talk.isStuck || talk.isDeadEnd ? (
            <button class="primary" aria-label={t('wrongTurn')} onClick={() => session.move('B')}>
              <Icon name="undo" />
            </button>
          ) : (
            isWaiting && (
              <button class="bright sun" aria-label={t('hint')} onClick={() => session.move('H')}>
                <Icon name="bulb" />
              </button>
            )
          )}
        </div>
      </div>
      {coach && look && <coach.Skyline look={look} />}
      <MazeHelp maze={board} onAround={() => say(aroundText(t, board))} />
    </main>
  );
}
