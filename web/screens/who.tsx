import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Child } from '../../shared/journal/journal.ts';
import { knownClasses, seated, takeSeat } from '../class/known-classes.ts';
import type { Session } from '../session.ts';
import { Choice } from '../views/choice.tsx';
import { Heading } from '../views/heading.tsx';
import { lazy } from '../views/lazy.tsx';
import { Mascot } from '../views/mascot.tsx';
import { Picture, byName, nameOf } from '../views/player.tsx';
import { useWords } from '../words.ts';

const PlayerForm = lazy(() => import('./player-form.tsx'));

export default function Who({ session }: { session: Session }): VNode {
  const t = useWords();
  const [isAdding, setAdding] = useState(false);
  const { store } = session;
  // A class from the release before has no name.
  const classes = knownClasses
    .all()
    .map((known, at) => ({ ...known, name: known.name || t('classNumber', { number: at + 1 }) }));
  const pupils = seated(classes).map((seat) => ({
    ...seat,
    picture: store.child(seat.id)?.picture ?? seat.picture,
  }));
  const others = store.children.filter(({ id }) => !pupils.some((pupil) => pupil.id === id));
  const hasLeft = ({ inClass }: Child): boolean => classes.some(({ id }) => id === inClass?.id);
  // They come last, and say so, since a newcomer of the same name might tap them.
  const leavers = others.filter(hasLeft).map((child) => ({ ...child, className: t('leftClass') }));
  const everyone = [...byName([...others.filter((child) => !hasLeft(child)), ...pupils]), ...byName(leavers)];
  const choose = (id: string): void => {
    takeSeat(store, id);
    session.choose(id);
  };
  return (
    <main class="page who" data-screen="who">
      <div class="page-head">
        <Mascot mood="thinking" />
        <Heading>{t('who')}</Heading>
      </div>
      <div class="people">
        {everyone.map((child) => (
          <button key={child.id} onClick={() => choose(child.id)}>
            <Picture picture={child.picture} />
            <bdi>{nameOf(t, child)}</bdi>
            {'className' in child && <small> {child.className}</small>}
          </button>
        ))}
      </div>
      <div class="menu">
        {classes.length > 0 && <Choice icon="people" label={t('class')} go={() => session.go('class')} />}
        <Choice icon="plus" label={t('newPlayer')} go={() => setAdding(true)} />
        <Choice icon="sliders" label={t('grown-ups')} go={() => session.go('grown-ups')} />
      </div>
      {isAdding && <PlayerForm playsNext session={session} onClose={() => setAdding(false)} />}
    </main>
  );
}
