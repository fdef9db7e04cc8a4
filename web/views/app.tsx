import type { VNode } from 'preact';
import type { Session } from '../session.ts';
import { LanguageContext, useWords } from '../words.ts';
import { Footer } from './footer.tsx';
import { Heading } from './heading.tsx';
import { lazy } from './lazy.tsx';
import { Mascot } from './mascot.tsx';
import { Notices } from './notices.tsx';
import { Page } from './page.tsx';
import { Play } from './play.tsx';
import { Sheet } from './sheet.tsx';
import { Title } from './title.tsx';

const HandheldLook = lazy(() => import('../handheld/look.tsx'));

function UnfinishedGame({ session }: { session: Session }): VNode {
  const t = useWords();
  return (
    <main class="page">
      <div class="page-words">
        <div class="page-head">
          <Mascot mood="thinking" />
          <Heading>{t('busyTitle')}</Heading>
        </div>
        <p id="paragraphs">{t('busyNote')}</p>
      </div>
      <div class="page-choices" role="group" aria-labelledby="heading" aria-describedby="paragraphs">
        <button class="primary" data-first data-back onClick={() => session.decide(false)}>
          {t('keepGame')}
        </button>
        <button onClick={() => session.decide(true)}>{t('startNew')}</button>
      </div>
    </main>
  );
}

function Main({ session }: { session: Session }): VNode | null {
  const { handheld, sheet } = session;
  if (sheet) return <Sheet key={sheet} name={sheet} session={session} />;
  if (session.waiting) return <UnfinishedGame session={session} />;
  if (!handheld) return null;
  if (session.isHandheld) return <HandheldLook handheld={handheld} />;
  const { screen } = handheld;
  if (screen.kind === 'maze') return <Play key={handheld.setup.seed} maze={screen} handheld={handheld} />;
  if (screen.kind === 'menu' && screen.name === 'title')
    return <Title screen={screen} handheld={handheld} session={session} />;
  // New words make it a new screen, which takes the focus. A setting's new value does not.
  const words = [
    screen.name,
    screen.title,
    screen.paragraphs,
    screen.kind === 'question' && screen.question.text,
  ];
  return <Page key={JSON.stringify(words)} screen={screen} handheld={handheld} />;
}

export function App({ session }: { session: Session }): VNode {
  const name = session.waiting ? undefined : session.handheld?.screen.name;
  const hasSheets = !session.sheet && (name === 'title' || session.isHandheld);
  return (
    <LanguageContext.Provider value={session.language}>
      <Notices session={session} />
      <Main session={session} />
      {(hasSheets || session.sheet || name === 'pause') && <Footer session={session} hasSheets={hasSheets} />}
    </LanguageContext.Provider>
  );
}
