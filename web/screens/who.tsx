import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { knownClasses } from '../class/known-classes.ts';
import type { Session } from '../session.ts';
import { Choice } from '../views/choice.tsx';
import { Heading } from '../views/heading.tsx';
import { lazy } from '../views/lazy.tsx';
import { Mascot } from '../views/mascot.tsx';
import { Picture, byName, nameOf } from '../views/player.tsx';
import { useWords } from '../words.ts';

const NewPlayer = lazy(() => import('./new-player.tsx'));

export function Who({ session }: { session: Session }): VNode {
  const t = useWords();
  const [isAdding, setAdding] = useState(false);
  return (
    <main class="page who" data-screen="who">
      <div class="page-head">
        <Mascot mood="thinking" />
        <Heading>{t('who')}</Heading>
      </div>
      <div class="people">
        {byName(session.store.children).map((child) => (
          <button key={child.id} onClick={() => session.choose(child.id)}>
            <Picture picture={child.picture} />
            <bdi>{nameOf(t, child)}</bdi>
          </button>
        ))}
      </div>
      <div class="menu">
        {knownClasses.all().length > 0 && (
          <Choice icon="people" label={t('class')} go={() => session.go('class')} />
        )}
        <Choice icon="plus" label={t('newPlayer')} go={() => setAdding(true)} />
        <Choice icon="sliders" label={t('grown-ups')} go={() => session.go('grown-ups')} />
      </div>
      {isAdding && <NewPlayer session={session} onClose={() => setAdding(false)} />}
    </main>
  );
}
