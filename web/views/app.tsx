import type { ComponentType, VNode } from 'preact';
import { Play } from '../maze/play.tsx';
import type { PanelProps } from '../panel.ts';
import type { Screen } from '../screens.ts';
import type { Tab } from '../session/tab.ts';
import { LanguageContext, type Notice, useWords } from '../words.ts';
import { BackButton, Heading } from './heading.tsx';
import { lazy } from './lazy.tsx';
import { WearsContext } from './mascot.tsx';
import { Notices } from './notices.tsx';

type Panel = ComponentType<PanelProps>;

export const Home = lazy(() => import('../screens/home.tsx'));
const Who = lazy(() => import('../screens/who.tsx'));
export const Interval = lazy(() => import('../maze/intervals.tsx'));
const Teach = lazy(() => import('../teach/panel.tsx'));
const Check = lazy(() => import('../check/panel.tsx'));
const Together = lazy(() => import('../together/panel.tsx'));
const HandheldLook = lazy(() => import('../handheld/look.tsx'));

/** The screens that scroll, under a heading and Back. */
const SHEETS = {
  more: lazy(() => import('../screens/more.tsx')),
  enter: lazy(() => import('../screens/enter-code.tsx')),
  original: lazy(() => import('../screens/original.tsx')),
  how: lazy(() => import('../screens/how-to-play.tsx')),
  me: lazy(() => import('../screens/me.tsx')),
  class: lazy(() => import('../class/panel.tsx')),
  'grown-ups': lazy(() => import('../screens/grown-ups.tsx')),
  players: lazy(() => import('../screens/players.tsx')),
  progress: lazy(() => import('../screens/progress.tsx')),
  own: lazy(() => import('../own/panel.tsx')),
  teach: Teach,
  results: Teach,
  install: lazy(() => import('../install/panel.tsx')),
} satisfies Partial<Record<Screen & Notice['key'], Panel>>;

function Main({ session }: { session: Tab }): VNode {
  const t = useWords();
  const { screen, round, language } = session;
  const props = { session, language };
  if (session.mustAskWho) return <Who session={session} />;
  switch (screen) {
    case 'home':
      return <Home session={session} />;
    case 'maze':
      return <Play key={round!.hand.id} session={session} round={round!} />;
    case 'busy':
    case 'pause':
    case 'help':
    case 'finish':
      return <Interval session={session} />;
    case 'handheld':
      return <HandheldLook {...props} />;
    case 'check':
      return <Check {...props} />;
    case 'together':
      return <Together {...props} />;
    default: {
      const Content: Panel = SHEETS[screen];
      // A child's screens are steered by the arrow keys. Those for grown-ups are ordinary pages.
      const isForm = !['more', 'original', 'how', 'me'].includes(screen);
      return (
        <main key={screen} class={isForm ? 'stack sheet form' : 'stack sheet'} data-screen={screen}>
          <div class="sheet-head">
            <BackButton session={session} />
            <Heading>{t(screen)}</Heading>
          </div>
          <Content {...props} />
        </main>
      );
    }
  }
}

export function App({ tab }: { tab: Tab }): VNode {
  return (
    <LanguageContext.Provider value={tab.language}>
      <Notices session={tab} update={tab.update} />
      <WearsContext.Provider value={tab.child?.wears ?? ''}>
        <Main session={tab} />
      </WearsContext.Provider>
    </LanguageContext.Provider>
  );
}
