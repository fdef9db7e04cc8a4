/** A button for each child of a class. They are all alike and in the order of the alphabet, so none shows a level. */
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type ClassLink, newerLink, unpackClass } from '../../shared/classroom/class-link.ts';
import { BadParcel, type Fault } from '../../shared/classroom/limits.ts';
import { CHECK } from '../../shared/classroom/task.ts';
import { properName } from '../../shared/topics/level-names.ts';
import type { PanelProps } from '../panel.ts';
import { EraseButton } from '../views/confirm.tsx';
import { Fold } from '../views/fields.tsx';
import './class.css';
import { HandInFor } from './hand-in.tsx';
import { type Seated, keepLink, knownClasses, seated, takeSeat } from './known-classes.ts';
import { pupilWords } from './words.ts';

/** A mail program may have put a full stop or a bracket after it. */
function classIn(text: string): ClassLink | Fault {
  try {
    const link = unpackClass(/^[\w-]*/.exec(text)![0]);
    const works = link.seats.flatMap(({ parts }) => parts.map(({ work }) => work));
    return [...new Set(works)].every((work) => work === CHECK || properName(work)) ? link : 'later';
  } catch (error) {
    if (error instanceof BadParcel) return error.fault;
    throw error;
  }
}

const newest = (link: ClassLink): ClassLink => newerLink(knownClasses.get(link.id), link);

export default function Panel({ session, language }: PanelProps): VNode {
  const t = pupilWords(language);
  const { store } = session;
  const parcel = session.link.get('class');
  const linked = useMemo(() => (parcel ? classIn(parcel) : undefined), [session.link]);
  const [, setDrawn] = useState({});
  const draw = (): void => setDrawn({});
  useEffect(() => knownClasses.watch(draw), []);
  /** The class in view, and the link that the address held when it was chosen. */
  const [chosen, choose] = useState<{ id: string; linked: typeof linked }>();

  function use(link: ClassLink): void {
    keepLink(store, link);
    choose({ id: link.id, linked });
  }
  useLayoutEffect(() => {
    // Saving draws the page, which must not happen while it is being drawn.
    if (typeof linked === 'object') queueMicrotask(() => use(newest(linked)));
  }, [linked]);

  const known = knownClasses.all().sort((a, b) => b.at - a.at);
  const isKept = typeof linked !== 'object' || chosen?.linked === linked;
  const klass = isKept ? (known.find(({ id }) => id === chosen?.id) ?? known[0]) : newest(linked);
  if (typeof linked === 'string' || !klass)
    return (
      <p class="note warning" role="alert">
        {t(typeof linked !== 'string' ? 'noClass' : linked === 'foreign' ? 'damaged' : linked)}
      </p>
    );

  function play({ id }: Seated): void {
    takeSeat(store, id);
    // Another tab may just have opened a link that no longer has this child.
    if (store.child(id)) void session.startFor(id);
    else draw();
  }
  const classmates = store.children.filter(({ inClass }) => inClass?.id === klass.id);
  async function forget(): Promise<void> {
    for (const child of classmates) await store.removeChild(child);
    knownClasses.set(undefined, klass.id);
    await session.go('');
  }
  const inOrder = (link: ClassLink): Seated[] =>
    seated([link]).sort((a, b) => a.name.localeCompare(b.name, language, { numeric: true }));
  const hasNames = klass.seats.some(({ label }) => /\D/.test(label));
  const firstNames = (link: ClassLink): string =>
    inOrder(link)
      .slice(0, 3)
      .map(({ name }) => name)
      .join(', ');

  return (
    <>
      <h2 id="class-names">{t(hasNames ? 'tapName' : 'tapNumber')}</h2>
      <div class="class-names" role="group" aria-labelledby="class-names" translate={false}>
        {inOrder(klass).map((child) => (
          <button key={child.id} onClick={() => play(child)}>
            {child.name}
          </button>
        ))}
      </div>
      {classmates.length > 0 && <HandInFor {...{ session, classmates }} />}
      {known
        .filter(({ id }) => id !== klass.id)
        .map((other) => (
          <button key={other.id} translate={false} onClick={() => use(newest(other))}>
            {t('otherClass', { names: [other.name, firstNames(other)].filter(Boolean).join(' · ') })}
          </button>
        ))}
      <Fold summary={t('forGrownUps')}>
        {linked?.id === klass.id && linked.stamp < klass.stamp && (
          <div class="row">
            <p>{t('olderLink')}</p>
            <button onClick={() => use(linked)}>{t('useOlder')}</button>
          </div>
        )}
        <div class="row">
          <p>{t('stored')}</p>
          <EraseButton question={t('forget')} note={t('sure')} onYes={forget} />
        </div>
      </Fold>
    </>
  );
}
