/** The link holds one child's games. The QR code holds those of all their classmates on this device too. */
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { newest, packHandIn } from '../../shared/classroom/hand-in.ts';
import { taskOf, taskProgress } from '../../shared/classroom/task.ts';
import type { Child } from '../../shared/journal/journal.ts';
import { ownAddress } from '../links.ts';
import type { Session } from '../session.ts';
import type { Store } from '../storage/store.ts';
import { useCopier } from '../views/use-copier.ts';
import { Frames } from './frames.tsx';
import { pupilWords } from './words.ts';
import './hand-in.css';
import { WholeScreen } from './qr-code.tsx';

/** A parcel for each child, or "" for one with no games. Nothing until all their games have been read. */
function useParcels(store: Store, children: Child[], isEverything: boolean): string[] | undefined {
  const lists = children.map(({ id }) => store.entries(id));
  const state = children.map(({ id }, place) => `${id} ${lists[place]?.length}`).join();
  useEffect(() => children.forEach(({ id }) => void store.load(id)), [state]);
  return useMemo(() => {
    if (lists.includes(undefined)) return undefined;
    return children.map((child, place) => {
      const { id, number } = child.inClass!;
      const entries = isEverything ? lists[place]! : newest(lists[place]!, taskOf(child)!, Date.now());
      return entries.length ? packHandIn(id, { number, entries }) : '';
    });
  }, [state, isEverything]);
}

/** For whoever goes round with the tablets. */
export function HandInFor({ session, classmates }: { session: Session; classmates: Child[] }): VNode | null {
  const t = pupilWords(session.language);
  const [shown, setShown] = useState<'handInAll' | 'everything'>();
  const parcels = useParcels(session.store, classmates, shown === 'everything');
  if (!parcels?.some(Boolean)) return null;
  return (
    <div class="row">
      <button class="primary" onClick={() => setShown('handInAll')}>
        {t('handInAll')}
      </button>
      <button onClick={() => setShown('everything')}>{t('everything')}</button>
      {shown && (
        <WholeScreen caption={t('show')} onClose={() => setShown(undefined)}>
          <Frames parcels={parcels} label={t('handInQr')} />
        </WholeScreen>
      )}
    </div>
  );
}

/** For the child who is playing, who must be in a class. */
export default function HandIn({ session }: { session: Session }): VNode {
  const t = pupilWords(session.language);
  const site = ownAddress();
  const child = session.child!;
  const others = session.store.children.filter(
    ({ id, inClass }) => inClass?.id === child.inClass!.id && id !== child.id,
  );
  const [isEverything, setEverything] = useState(false);
  const parcels = useParcels(session.store, [child, ...others], isEverything);
  const own = parcels?.[0];
  const link = `${site ?? ''}#results=${own}`;
  const [isBig, setBig] = useState(false);
  const [outcome, copy] = useCopier(link);
  /** To follow it would open the teacher's page on the child's own device. */
  function send(event: Event): void {
    event.preventDefault();
    // Sharing is refused when the child closes the system's sheet, or where a school has turned it off.
    if (site && 'share' in navigator) navigator.share({ url: link }).catch(copy);
    else void copy();
  }
  if (!parcels) return <div class="spinner" />;
  if (!own) return <p class="note">{t('nothingYet')}</p>;
  const { done: count, total, isDone } = taskProgress(taskOf(child)!, session.store.entries(child.id)!);
  const frames = <Frames parcels={parcels} label={t('handInQr')} />;
  return (
    <section class="card hand-in" aria-label={t('handIn')}>
      <h2>{isDone ? t('taskDone') : t('progress', { count, total })}</h2>
      <a class="button choice hero primary" data-first href={link} onClick={send}>
        {t('handIn')}
      </a>
      <p aria-live="polite">{outcome ? t(outcome) : isEverything && t('everythingHint')}</p>
      {isBig ? <div class="qr-code" /> : frames}
      <p>
        {t('show')} {parcels.slice(1).some(Boolean) && t('shared')} {t('fromHome')}
      </p>
      <div class="row">
        <button onClick={() => setBig(true)}>{t('bigger')}</button>
        <button onClick={() => void session.go('class')}>{t('nextChild')}</button>
        <button aria-pressed={isEverything} onClick={() => setEverything(!isEverything)}>
          {t('everything')}
        </button>
      </div>
      {isBig && (
        <WholeScreen caption={child.name} onClose={() => setBig(false)}>
          {frames}
        </WholeScreen>
      )}
    </section>
  );
}
