/** The screens that hide the maze, and so stop its clock. */
import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { UNDO_SECONDS, WRONG_TURN_SECONDS } from '../../shared/journal/run.ts';
import { entriesOf } from '../../shared/journal/standing.ts';
import { canUndo } from '../../shared/journal/ways.ts';
import { easierMaze } from '../../shared/tutor/next.ts';
import { isYoung } from '../../shared/tutor/path.ts';
import type { Session } from '../session.ts';
import { useMenuWords } from '../screens/words.ts';
import { Choice } from '../views/choice.tsx';
import { Confirm, type Question } from '../views/confirm.tsx';
import { Heading } from '../views/heading.tsx';
import { lazy } from '../views/lazy.tsx';
import { Mascot } from '../views/mascot.tsx';
import { useEntries } from '../views/use-entries.ts';
import type { GameProps } from './game-props.ts';

const ShareDialog = lazy(() => import('./share-dialog.tsx'));
const Settings = lazy(() => import('../screens/settings.tsx'));

export function Share(props: GameProps): VNode {
  const t = useMenuWords();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Choice icon="share" label={t('share')} go={() => setOpen(true)} />
      {isOpen && <ShareDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function Page(props: { name: string; heading: string; note?: string; children: ComponentChildren }): VNode {
  return (
    <main class="page" data-screen={props.name}>
      <div class="stack page-words">
        <div class="page-head">
          <Mascot mood={props.name === 'pause' ? 'happy' : 'thinking'} />
          <Heading>{props.heading}</Heading>
        </div>
        {props.note && <p class="stack words-card">{props.note}</p>}
      </div>
      <div class="stack page-choices">{props.children}</div>
    </main>
  );
}

/** Help is the part of it that gets a player going again, the mildest first. */
export function Pause({ session, round }: GameProps): VNode {
  const t = useMenuWords();
  const [asked, ask] = useState<Question>();
  const [hasSettings, showSettings] = useState(false);
  const isHelp = session.screen === 'help';
  const child = session.child!;
  const entries = useEntries(session.store, child);
  const { isPlain, easier } = useMemo(() => {
    const own = entriesOf(child, entries ?? []);
    return {
      isPlain: isYoung(child, own),
      easier: round.hand.stage ? easierMaze(child, own, true) : undefined,
    };
  }, [entries]);
  const code = isPlain ? '' : round.hand.code;
  const cost = (seconds: number): string => `+${seconds} s`;
  const confirm = (question: string, onYes: () => void) => (): void =>
    ask({ question, note: t('setsNoRecord'), onYes });
  const leave = (): void =>
    ask({ question: t('askLeave'), note: t('leaveNote'), onYes: () => session.leave() });
  const resume = (
    <Choice
      isBack
      isFirst={!isHelp}
      look={isHelp ? '' : 'primary'}
      icon="play"
      label={t('resume')}
      go={() => session.show('maze')}
    />
  );
  return (
    <Page
      name={session.screen}
      heading={t(isHelp ? 'help' : 'paused')}
      note={!isHelp && code ? `${t('code')} ${code}` : undefined}
    >
      {!isHelp && resume}
      <div class="menu">
        <Choice
          isFirst={isHelp}
          look={isHelp ? 'primary' : ''}
          icon="bulb"
          label={t('hint')}
          note={t('noRecord')}
          go={() => session.move('H')}
        />
        {canUndo(round.run) && (
          <Choice icon="undo" label={t('undo')} note={cost(UNDO_SECONDS)} go={() => session.move('Z')} />
        )}
        <Choice
          icon="rewind"
          label={t('wrongTurn')}
          note={cost(WRONG_TURN_SECONDS)}
          go={() => session.move('B')}
        />
        {isHelp && easier && (
          <Choice icon="small" label={t('easier')} go={() => session.start(easier, true)} />
        )}
        <Choice icon="restart" label={t('restart')} go={confirm(t('askRestart'), () => session.restart())} />
        <Choice icon="route" label={t('solution')} go={confirm(t('askSolution'), () => session.move('S'))} />
        {isHelp ? (
          resume
        ) : (
          <>
            <Choice icon="home" label={t('home')} go={() => session.show('home')} />
            <Choice icon="close" label={t('leave')} go={leave} />
            {!isPlain && <Share session={session} round={round} />}
            <Choice icon="sliders" label={t('settings')} go={() => showSettings(!hasSettings)} />
          </>
        )}
      </div>
      {hasSettings && <Settings session={session} />}
      {asked && <Confirm {...asked} onClose={() => ask(undefined)} />}
    </Page>
  );
}

export function Busy({ session }: { session: Session }): VNode {
  const t = useMenuWords();
  return (
    <Page name="busy" heading={t('busyTitle')} note={t('busyNote')}>
      <button class="primary" data-first data-back onClick={() => session.play()}>
        {t('keepGame')}
      </button>
      <button onClick={() => session.start(session.waiting!, true)}>{t('startNew')}</button>
    </Page>
  );
}
