/** The teacher's page: a class, its task, its hand-ins and results, and the same on paper. */
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { present } from '../../shared/classroom/class.ts';
import { parcelsIn, unpackFrame } from '../../shared/classroom/hand-in.ts';
import { teach as de } from '../../words/de/teach.ts';
import { teach as en } from '../../words/en/teach.ts';
import { teach as es } from '../../words/es/teach.ts';
import { teach as fr } from '../../words/fr/teach.ts';
import { translator } from '../../words/fill.ts';
import type { PanelProps } from '../panel.ts';
import { isAllKept } from '../storage/shelf.ts';
import { Notes } from '../views/fields.tsx';
import { lazy } from '../views/lazy.tsx';
import { ClassCard } from './class-card.tsx';
import { CollectCard } from './collect-card.tsx';
import { useFolders } from './folders.ts';
import { storedClass, useChoices, useClasses } from './kept-classes.ts';
import { listIn } from './list.ts';
import { ResultsCard } from './results-card.tsx';
import { goTo } from './sections.tsx';
import { StoredCard } from './stored-card.tsx';
import { TaskCard } from './task-card.tsx';
import './teach.css';

const Paperwork = lazy(() => import('./paperwork.tsx'));

const SECTIONS = [
  ['task', 'taskHeading'],
  ['collect', 'collectHeading'],
  ['results', 'results'],
  ['print', 'printHeading'],
  ['stored', 'storedShort'],
] as const;

/** "" for a link that cannot be read. The card that takes it says why. */
function classIdIn(link: string): string {
  try {
    return unpackFrame(parcelsIn(link)[0]).classId;
  } catch {
    return '';
  }
}

export default function Panel({ session, language, site }: PanelProps): VNode {
  const desk = useMemo(() => ({ t: translator({ en, es, fr, de }, language), language }), [language]);
  const { t } = desk;
  const kept = useClasses(t);
  const { klass, edit } = kept;
  const [choices, choose] = useChoices(site);
  const folders = useFolders(klass.id);
  // The fonts and the preview would hold the results up.
  const hasOpened = useRef(false);
  hasOpened.current ||= !!folders;
  const list = useMemo(
    () => listIn(klass, language),
    [klass.list, JSON.stringify(klass.overrides), language],
  );
  const [opened, setOpened] = useState<string>();
  useLayoutEffect(() => {
    const parcel = session.link.get('results');
    if (!parcel) return;
    const link = `results=${parcel}`;
    const owner = storedClass(classIdIn(link));
    if (owner) kept.show(owner);
    setOpened(link);
  }, [session.link]);
  /** A reload after the class was wiped, or a bookmark, should not hand in again. */
  function forgetLink(): void {
    setOpened(undefined);
    session.show(session.screen, 'teach');
  }
  const hasClass = present(klass).length > 0;
  const ownJournal = session.store.children.length ? () => session.store.journal() : undefined;

  return (
    <>
      <Notes isProblem lines={[isAllKept ? '' : t('notKept')]} />
      <nav class="row" aria-label={t('sections')}>
        {SECTIONS.filter(([name]) => hasClass || name === 'print').map(([name, heading]) => (
          <button key={name} onClick={() => goTo(name)}>
            {t(heading)}
          </button>
        ))}
      </nav>
      <ClassCard key={`class ${klass.id}`} desk={desk} kept={kept} list={list} />
      <TaskCard
        key={`task ${klass.id}`}
        {...{ desk, klass, edit, site, choices, choose }}
        listed={list.value?.children ?? present(klass)}
      />
      <CollectCard
        key={`collect ${klass.id}`}
        desk={desk}
        klass={klass}
        opened={opened}
        onOpened={forgetLink}
      />
      {hasClass && folders && <ResultsCard {...{ desk, klass, edit, folders }} paper={choices.paper} />}
      {hasOpened.current && <Paperwork {...{ desk, klass, choices, choose, ownJournal }} />}
      <StoredCard desk={desk} kept={kept} />
    </>
  );
}
