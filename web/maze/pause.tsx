/** The screens that hide the maze, and so stop its clock. */
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../session.ts';
import { Choice } from '../views/choice.tsx';
import { Confirm, type Question } from '../views/confirm.tsx';
import { Heading } from '../views/heading.tsx';
import { lazy } from '../views/lazy.tsx';
import { Mascot } from '../views/mascot.tsx';
import { useMenuWords } from '../screens/words.ts';
import type { GameProps } from './play.tsx';
import { useIntervalWords } from './words.ts';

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
      <div class="page-words">
        <div class="page-head">
          <Mascot mood={props.name === 'pause' ? 'happy' : 'thinking'} />
          <Heading>{props.heading}</Heading>
        </div>
        {props.note && <p class="words-card">{props.note}</p>}
      </div>
      <div class="page-choices">{props.children}</div>
    </main>
  );
}

/** Help is the part of it that gets a player going again, the mildest first. */
export function Pause({ session, round }: GameProps): VNode {
  const t = useMenuWords();
  const [asked, ask] = useState<Question>();
  const [hasSettings, showSettings] = useState(false);
  const isHelp = session.screen === 'help';
  const { code } = round.hand;
  const confirm = (question: string, onYes: () => void) => (): void =>
    ask({ question, note: t('setsNoRecord'), onYes });
  const own = useIntervalWords();
  const leave = (): void =>
    ask({ question: own('askLeave'), note: own('leaveNote'), onYes: () => session.leave() });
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
        <Choice icon="undo" label={t('wrongTurn')} note="+15 s" go={() => session.move('B')} />
        <Choice icon="restart" label={t('restart')} go={confirm(t('askRestart'), () => session.restart())} />
        <Choice icon="route" label={t('solution')} go={confirm(t('askSolution'), () => session.move('S'))} />
        {isHelp ? (
          resume
        ) : (
          <>
            <Choice icon="home" label={t('home')} go={() => session.show('home')} />
            <Choice icon="close" label={own('leave')} go={leave} />
            <Share session={session} round={round} />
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
