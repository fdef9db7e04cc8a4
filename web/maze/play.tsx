import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { hasVisited } from '../../shared/engine/game.ts';
import { goalOf } from '../../shared/engine/maze.ts';
import { PUSHES } from '../../shared/journal/run.ts';
import { twistOf } from '../../shared/mazes/twists/twist.ts';
import type { Session } from '../session.ts';
import { playCue } from '../sound.ts';
import { HELP_SECONDS } from '../storage/settings.ts';
import { later } from '../tutor/later.ts';
import { Icon } from '../views/icon.tsx';
import { lazy } from '../views/lazy.tsx';
import { Mascot } from '../views/mascot.tsx';
import { Picture, nameOf } from '../views/player.tsx';
import { useWords, written } from '../words.ts';
import { type Described, MazeHelp, aroundText } from './around.tsx';
import { Board } from './board.tsx';
import { BubbleButtons } from './bubble-buttons.tsx';
import { Clock } from './clock.tsx';
import { type GameProps, isTimed } from './game-props.ts';
import { type Talk, markedIn, plightOf, talkOf } from './talk.ts';
import { useTitle } from './titles.ts';
import type { TwistView } from './twists/twisted.tsx';

const FACTOR_COLOURS: Record<string, string> = { '+': 'mint', '-': 'coral', x: 'sky', '/': 'lilac' };
/** About what fits on a line of the title, on the smallest phone. */
const TITLE_LETTERS = 16;

export const useCoach = later(() => import('../tutor/coach.tsx'));
const Twisted = lazy(() => import('./twists/twisted.tsx'));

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

function TopBar({ session, round }: GameProps): VNode {
  const t = useWords();
  const { child, store } = session;
  const title = useTitle(round.hand);
  const isNamed = child && (child.name || store.children.length > 1);
  return (
    <div class="play-top">
      <button class="round" data-back aria-label={t('pause')} onClick={() => session.show('pause')}>
        <Icon name="pause" />
      </button>
      <h1 class={title.length > TITLE_LETTERS * (isNamed ? 1 : 1.5) ? 'long' : undefined}>
        {isNamed && (
          <b>
            <Picture picture={child.picture} /> <bdi>{nameOf(t, child)}</bdi>{' '}
          </b>
        )}
        <span>{title}</span>
      </h1>
      <Clock round={round} isShown={isTimed({ session, round })} />
      <button class="round" aria-label={t('help')} onClick={() => session.show('help')}>
        <Icon name="bulb" />
      </button>
    </div>
  );
}

function MazeScreen({ session, round, twist }: GameProps & { twist?: TwistView }): VNode {
  const t = useWords();
  const { language, child, store } = session;
  const { maze, hand, run } = round;
  const { game, trail } = run;
  const moves = hand.moves.length;
  // An aside stands in place of the mascot's words until the next move.
  const [said, setSaid] = useState<{ text: string; moves: number; count: number }>();
  const say = (text: string): void =>
    setSaid((before) => ({ text, moves: round.hand.moves.length, count: (before?.count ?? 0) + 1 }));
  const aside = said?.moves === moves ? said : undefined;
  const isWaiting = useIsWaiting(moves, store.settings.helpAfterSeconds ?? HELP_SECONDS[0]);
  const plight = useMemo(() => plightOf(run), [run, moves]);
  const usual = talkOf(t, language, round, plight);
  const talk = twist?.reword(usual) ?? usual;
  const shown: Talk = aside ? { tone: 'advice', text: aside.text } : talk;
  const turn = `${moves} ${aside?.count}`;

  const push = (direction: number): number | undefined => {
    session.move(PUSHES[direction]);
    const { what, found, isRepeat } = round.run.last ?? {};
    if (!round.entry && !isRepeat)
      playCue(store.settings, found ? 'find' : what === 'slip' ? 'slip' : what === 'step' ? 'step' : 'knock');
    return session.screen === 'maze' ? round.run.game.cursor : undefined;
  };

  const factors = useMemo(() => written(maze.rules, language).split(' '), [maze, language]);
  const mood = talk.tone === 'warning' || plight || isWaiting ? 'thinking' : 'happy';
  const mascot = useMemo(() => <Mascot mood={mood} />, [mood]);
  const [marked, covers] = [markedIn(run, plight), twist?.covers];
  const described: Described = { ...maze, goal: goalOf(maze), cursor: game.cursor, factors, marked, covers };
  const coach = useCoach();
  // Asking for voices is slow, and a Firefox that has none puts up a bar, which moves the maze.
  const maySpeak = hand.stage || store.settings.isSpoken !== undefined;
  const hasHand = Boolean(run.aids.handSteps || run.aids.isLesson || run.aids.showsTwist);
  const entries = store.entries(hand.child);
  // The list that led here may have been scrolled.
  useLayoutEffect(() => scrollTo(0, 0), []);
  const surround = useMemo(
    () => (
      <>
        <TopBar session={session} round={round} />
        <Factors rules={maze.rules} language={language} />
      </>
    ),
    // Time that is added to the clock shows at once.
    [round, child, store.children.length, language, game.elapsedMs],
  );
  return (
    <main
      class={run.aids.hasDots ? 'play dotted' : 'play'}
      data-screen="maze"
      style={{ '--columns': maze.width, '--rows': maze.height }}
    >
      {surround}
      <Board
        maze={maze}
        cursor={game.cursor}
        trail={trail}
        wasVisited={(cell) => hasVisited(game, cell) > 0}
        marked={marked}
        refused={talk.refused}
        covers={covers}
        isCoaching={!trail.size || Boolean(aside)}
        onPush={push}
        onFire={() => session.show(plight === 'stuck' ? 'help' : 'pause')}
        onMiss={() => say(t('tapNeighbour'))}
      >
        {coach && entries && <coach.Scenery round={round} entries={entries} />}
        {coach && run.aids.hasDots && <coach.Dots maze={maze} covers={covers} />}
        {twist?.pieces}
        {coach && hasHand && <coach.LessonHand round={round} />}
      </Board>
      {twist?.question}
      <div class="talk">
        <div class="speaker">
          {mascot}
          {coach && maySpeak && (
            <coach.Voice
              session={session}
              text={[!shown.slip && shown.text, shown.detail].filter(Boolean).join('. ')}
              turn={turn}
            />
          )}
        </div>
        <div class="bubble">
          <div role="status" class={shown.tone}>
            {/* A new node each time, so that the same words twice are announced twice. */}
            <p key={turn}>
              {/* The crossed-out tile says that there is no way, which leaves the bubble for why. */}
              <span class={coach && shown.slip ? 'unseen' : undefined}>{shown.text}</span>
              {shown.detail && <small> {shown.detail}</small>}
            </p>
            {coach && shown.slip && <coach.SlipPicture {...shown.slip} />}
          </div>
          <BubbleButtons session={session} round={round} isLost={Boolean(plight)} isWaiting={isWaiting} />
        </div>
      </div>
      <MazeHelp maze={described} onAround={() => say(aroundText(t, described))} />
    </main>
  );
}

export function Play(game: GameProps): VNode {
  if (!twistOf(game.round.maze)) return <MazeScreen {...game} />;
  return <Twisted {...game}>{(twist) => <MazeScreen {...game} twist={twist} />}</Twisted>;
}
