import type { VNode } from 'preact';
import { type SheetName, siteAddress } from '../links.ts';
import type { Session } from '../session.ts';
import { useWords } from '../words.ts';
import { Heading } from './heading.tsx';
import { Icon } from './icon.tsx';
import { lazy } from './lazy.tsx';

const OWN_SHEETS = {
  progress: lazy(() => import('../sheets/progress.tsx')),
  own: lazy(() => import('../sheets/own-maze.tsx')),
};

const PANELS = {
  teach: lazy(() => import('../teach/panel.tsx')),
  install: lazy(() => import('../install/panel.tsx')),
};

function Content({ name, session }: { name: SheetName; session: Session }): VNode {
  if (name === 'progress' || name === 'own') {
    const OwnSheet = OWN_SHEETS[name];
    return <OwnSheet session={session} />;
  }
  const Panel = PANELS[name];
  return <Panel language={session.language} site={siteAddress()} log={() => session.log.open()} />;
}

/** A page for grown-ups, shown in place of the game. */
export function Sheet({ name, session }: { name: SheetName; session: Session }): VNode {
  const t = useWords();
  return (
    <main class="sheet">
      <div class="sheet-head">
        <a class="button round" data-back href={session.hashFor('')} aria-label={t('back')}>
          <Icon name="back" />
        </a>
        <Heading>{t(name)}</Heading>
      </div>
      <Content name={name} session={session} />
    </main>
  );
}
