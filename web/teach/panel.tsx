/** The teacher's page: four tabs, for the class, its task, its results and the same on paper. */
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { present } from '../../shared/classroom/class.ts';
import { classIdIn } from '../../shared/classroom/hand-in.ts';
import type { PanelProps } from '../panel.ts';
import { Shelf, isAllKept } from '../storage/shelf.ts';
import { Notes, Select } from '../views/fields.tsx';
import { lazy } from '../views/lazy.tsx';
import { ClassTab } from './class-tab.tsx';
import { type Desk, type Tab, teachWords } from './desk.ts';
import { useDrops } from './drop-card.tsx';
import { storedClass, useChoices, useClasses } from './kept-classes.ts';
import { ResultsTab } from './results-tab.tsx';
import { StoredCard } from './stored-card.tsx';
import { TaskTab } from './task-tab.tsx';
import './tabs.css';
import './teach.css';

/** It brings the fonts and the maze generators. */
const PrintTab = lazy(() => import('./print-tab.tsx'));

const TABS: Tab[] = ['class', 'task', 'results', 'print'];
const tabShelf = new Shelf<{ tab: Tab }>('last-tab');

function Tabs({ t, tab, onShow }: Desk & { tab: Tab }): VNode {
  function step(event: KeyboardEvent): void {
    const at = TABS.indexOf(tab);
    const place = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (place === undefined) return;
    event.preventDefault();
    const next = TABS.at(place % TABS.length)!;
    onShow(next);
    document.getElementById(`tab-${next}`)!.focus();
  }
  return (
    <div class="row" role="tablist" aria-label={t('sections')} onKeyDown={step}>
      {TABS.map((name) => (
        <button
          key={name}
          id={`tab-${name}`}
          role="tab"
          aria-selected={name === tab}
          aria-controls="tab-panel"
          tabIndex={name === tab ? 0 : -1}
          onClick={() => onShow(name)}
        >
          {t(`${name}Tab`)}
        </button>
      ))}
    </div>
  );
}

export default function Panel({ session, language }: PanelProps): VNode {
  const t = useMemo(() => teachWords(language), [language]);
  const kept = useClasses(t);
  const { klass, edit, all } = kept;
  const [choices, choose] = useChoices();
  const [tab, setTab] = useState<Tab>(() =>
    present(klass).length ? (tabShelf.get()?.tab ?? 'task') : 'class',
  );
  const [opened, setOpened] = useState<string>();
  /** Backups that were dropped on another tab. */
  const [dropped, setDropped] = useState<File[]>();

  function onShow(shown: Tab): void {
    tabShelf.set({ tab: shown });
    setTab(shown);
    setDropped(undefined);
  }
  useDrops('backups', (files) => {
    if (tab === 'results') return;
    onShow('results');
    setDropped(files);
  });
  useLayoutEffect(() => {
    const parcel = session.link.get('results');
    if (!parcel) return;
    const link = `results=${parcel}`;
    const owner = storedClass(classIdIn(link));
    if (owner) kept.show(owner.id);
    setOpened(link);
    onShow('results');
  }, [session.link]);
  /** A reload after the class was wiped, or a bookmark, should not hand in again. */
  function onOpened(): void {
    setOpened(undefined);
    session.show(session.screen, 'teach');
  }
  const classes = all.map(({ id, name }) => [id, name] as const);
  const desk: Desk = { t, language, klass, edit, choices, choose, onShow };

  return (
    <>
      <div class="row teach-bar">
        <Tabs {...desk} tab={tab} />
        {all.length > 1 && (
          <Select look="bare" label={t('classTab')} value={klass.id} choices={classes} onChange={kept.show} />
        )}
        <button disabled={!kept.undo} onClick={kept.undo}>
          {t('undo')}
        </button>
      </div>
      <Notes isProblem lines={[isAllKept ? '' : t('notKept')]} />
      <div id="tab-panel" class="stack" role="tabpanel" aria-labelledby={`tab-${tab}`}>
        {/* It stays, so that a list which is half looked at is not lost, and a file can be dropped on any tab. */}
        <div class="stack" hidden={tab !== 'class'}>
          <ClassTab key={klass.id} {...desk} kept={kept} isShown={tab === 'class'} />
          <StoredCard {...desk} kept={kept} />
        </div>
        {tab === 'task' && <TaskTab key={klass.id} {...desk} />}
        {tab === 'results' && <ResultsTab key={klass.id} {...desk} {...{ opened, onOpened, dropped }} />}
        {tab === 'print' && <PrintTab key={klass.id} {...desk} />}
      </div>
    </>
  );
}
