/** The link holds one child's games. The QR code holds those of all their classmates on this device too. */
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Work, parcelOf, recent } from '../../shared/classroom/hand-in.ts';
import { resultOf } from '../../shared/classroom/results.ts';
import type { Child } from '../../shared/journal/journal.ts';
import { dayOf } from '../daily.ts';
import type { PanelProps } from '../panel.ts';
import type { Store } from '../storage/store.ts';
import { useCopier } from '../views/use-copier.ts';
import './class.css';
import { Frames } from './frames.tsx';
import { WholeScreen } from './qr-code.tsx';
import { pupilWords } from './words.ts';

/** A longer address would leave no room in a code, and the teacher's camera needs none. */
const LONGEST_SITE = 120;

/** In the order of the children, without those who have no games. Nothing until all have been read. */
function useWorks(store: Store, children: Child[]): Work[] | undefined {
  const lists = children.map(({ id }) => store.entries(id));
  const state = children.map(({ id }, place) => `${id} ${lists[place]?.length}`).join();
  useEffect(() => children.forEach(({ id }) => void store.load(id)), [state]);
  return useMemo(() => {
    if (lists.includes(undefined)) return undefined;
    const works = children.map(({ inClass }, place): Work => {
      const games = lists[place]!.flatMap((entry) =>
        entry.type === 'game' ? resultOf(entry, inClass!.id) : [],
      );
      return { number: inClass!.number, games: recent(games, dayOf(new Date())) };
    });
    return works.filter(({ games }) => games.length);
  }, [state]);
}

const startOf = (site = ''): string => `${site.length > LONGEST_SITE ? '' : site}#results=`;

/** For whoever goes round with the tablets. */
export function HandInFor({
  session,
  language,
  site,
  classmates,
}: PanelProps & { classmates: Child[] }): VNode | null {
  const t = pupilWords(language);
  const works = useWorks(session.store, classmates);
  const [isShown, setShown] = useState(false);
  if (!works?.length) return null;
  return (
    <div class="row">
      <button class="primary" onClick={() => setShown(true)}>
        {t('handInAll')}
      </button>
      {isShown && (
        <WholeScreen caption={t('show')} onClose={() => setShown(false)}>
          <Frames
            classId={classmates[0].inClass!.id}
            works={works}
            start={startOf(site)}
            label={t('handInQr')}
          />
        </WholeScreen>
      )}
    </div>
  );
}

/** For the child who is playing, who must be in a class. */
export default function HandIn({ session, language, site }: PanelProps): VNode {
  const t = pupilWords(language);
  const child = session.child!;
  const { id: classId, number, task, mazes } = child.inClass!;
  const others = session.store.children.filter(
    ({ id, inClass }) => inClass?.id === classId && id !== child.id,
  );
  const works = useWorks(session.store, [child, ...others]);
  const own = works?.find((work) => work.number === number);
  const link = useMemo(() => own && `${site ?? ''}#results=${parcelOf(classId, [own])}`, [own, site]);
  const [isBig, setBig] = useState(false);
  const [outcome, copy] = useCopier(link ?? '');
  /** To follow it would open the teacher's page on the child's own device. */
  function send(event: Event): void {
    event.preventDefault();
    // Sharing is refused when the child closes the system's sheet, or where a school has turned it off.
    if (site && 'share' in navigator) navigator.share({ url: link }).catch(copy);
    else void copy();
  }
  if (!works) return <div class="spinner" />;
  if (!link) return <p class="note">{t('nothingYet')}</p>;
  const entries = session.store.entries(child.id)!;
  const count = entries.filter(
    (entry) => entry.type === 'game' && entry.task === task && entry.isFinished,
  ).length;
  const frames = <Frames classId={classId} works={works} start={startOf(site)} label={t('handInQr')} />;
  return (
    <section class="card hand-in" aria-label={t('handIn')}>
      {isBig ? <div class="qr-code" /> : frames}
      <div class="stack">
        <h2>{count >= mazes ? t('taskDone') : t('progress', { count, total: mazes })}</h2>
        <p>
          {t('show')} {works.length > 1 && t('shared')} {t('fromHome')}
        </p>
        <div class="row">
          <a class="button primary" href={link} onClick={send}>
            {t('handIn')}
          </a>
          <button onClick={() => setBig(true)}>{t('bigger')}</button>
          <button onClick={() => void session.go('class')}>{t('nextChild')}</button>
        </div>
        <p aria-live="polite">{outcome && t(outcome)}</p>
      </div>
      {isBig && (
        <WholeScreen caption={child.name} onClose={() => setBig(false)}>
          {frames}
        </WholeScreen>
      )}
    </section>
  );
}
