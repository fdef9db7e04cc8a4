/** A button for each child of a class. They are all alike and in the order of the alphabet, so none shows a level. */
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type ClassLink, type Seat, unpackClass } from '../../shared/classroom/class-link.ts';
import { BadParcel, type Fault } from '../../shared/classroom/limits.ts';
import { taskId } from '../../shared/classroom/results.ts';
import type { Child } from '../../shared/journal/journal.ts';
import { properName } from '../../shared/topics/level-names.ts';
import type { PanelProps } from '../panel.ts';
import { PICTURES } from '../views/player.tsx';
import './class.css';
import { Confirmed } from './confirmed.tsx';
import { HandInFor } from './hand-in.tsx';
import { knownClasses } from './known-classes.ts';
import { pupilWords } from './words.ts';

/** The same on every tablet. */
const childId = ({ id }: ClassLink, { number }: Seat): string => `${id}-${number}`;

function childAt(
  { id, mazes }: ClassLink,
  { name, number, task, work }: Seat,
): Pick<Child, 'name' | 'inClass'> {
  return { name, inClass: { id, number, task: taskId(id, task), work, mazes } };
}

/** A mail program may have put a full stop or a bracket after it. */
function classIn(text: string): ClassLink | Fault {
  try {
    const link = unpackClass(/^[\w-]*/.exec(text)![0]);
    return link.seats.every(({ work }) => properName(work)) ? link : 'later';
  } catch (error) {
    if (error instanceof BadParcel) return error.fault;
    throw error;
  }
}

export default function Panel({ session, language, site }: PanelProps): VNode {
  const t = pupilWords(language);
  const { store } = session;
  const parcel = session.link.get('class');
  const linked = useMemo(() => (parcel ? classIn(parcel) : undefined), [session.link]);
  const latest = (): ClassLink[] => knownClasses.all().sort((a, b) => b.at - a.at);
  const [[klass, ...others], setKnown] = useState(() => (typeof linked === 'object' ? [linked] : latest()));

  function use(link: ClassLink): void {
    knownClasses.set(
      { ...link, at: Math.max(Date.now(), ...knownClasses.all().map(({ at }) => at + 1)) },
      link.id,
    );
    setKnown(latest());
  }
  useLayoutEffect(() => {
    if (typeof linked !== 'object') return;
    use(linked);
    const known = linked.seats.filter((seat) => store.child(childId(linked, seat)));
    // Saving draws the page, which must not happen while it is being drawn.
    queueMicrotask(() =>
      known.forEach((seat) => store.saveChild(childId(linked, seat), childAt(linked, seat))),
    );
  }, [linked]);

  if (typeof linked === 'string' || !klass)
    return (
      <p class="note warning" role="alert">
        {t(typeof linked !== 'string' ? 'noClass' : linked === 'foreign' ? 'damaged' : linked)}
      </p>
    );

  function play(seat: Seat): void {
    const [id, child] = [childId(klass, seat), childAt(klass, seat)];
    store.saveChild(id, { picture: store.child(id)?.picture ?? seat.number % PICTURES.length, ...child });
    void session.startFor(id, { name: seat.work, task: child.inClass!.task });
  }
  const classmates = store.children.filter(({ inClass }) => inClass?.id === klass.id);
  async function forget(): Promise<void> {
    for (const child of classmates) await store.removeChild(child);
    knownClasses.set(undefined, klass.id);
    await session.go('');
  }
  const inOrder = ({ seats }: ClassLink): Seat[] =>
    [...seats].sort((a, b) => a.name.localeCompare(b.name, language, { numeric: true }));
  const hasNames = klass.seats.some(({ name, number }) => name !== `${number}`);
  const firstNames = (link: ClassLink): string =>
    inOrder(link)
      .slice(0, 3)
      .map(({ name }) => name)
      .join(', ');

  return (
    <>
      <h2 id="class-names">{t(hasNames ? 'tapName' : 'tapNumber')}</h2>
      <div class="class-names" role="group" aria-labelledby="class-names" translate={false}>
        {inOrder(klass).map((seat) => (
          <button key={seat.number} onClick={() => play(seat)}>
            {seat.name}
          </button>
        ))}
      </div>
      {classmates.length > 0 && <HandInFor {...{ session, language, site, classmates }} />}
      {others.map((other) => (
        <button key={other.id} translate={false} onClick={() => use(other)}>
          {t('otherClass', { names: firstNames(other) })}
        </button>
      ))}
      <details class="class-details">
        <summary>{t('forGrownUps')}</summary>
        <div class="row">
          <p>{t('stored')}</p>
          <Confirmed label={t('forget')} warning={t('sure')} onYes={forget} />
        </div>
      </details>
    </>
  );
}
