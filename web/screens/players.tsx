import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Child } from '../../shared/journal/journal.ts';
import type { PanelProps } from '../panel.ts';
import { Choice } from '../views/choice.tsx';
import { Confirm, type Question } from '../views/confirm.tsx';
import { Picture, byName, nameOf } from '../views/player.tsx';
import PlayerForm from './player-form.tsx';
import { useMenuWords } from './words.ts';

export default function Players({ session }: PanelProps): VNode {
  const t = useMenuWords();
  const { store } = session;
  const [editing, edit] = useState<{ child?: Child }>();
  const [asked, ask] = useState<Question>();
  const row = (child: Child): VNode => {
    const name = nameOf(t, child);
    const confirm = (key: 'askClear' | 'askRemove', onYes: () => unknown) => (): void =>
      ask({ question: t(key, { name }), note: t('onlyBackup'), onYes });
    return (
      <section key={child.id} class="card" aria-label={name}>
        <h2 class="row">
          <Picture picture={child.picture} /> <bdi>{name}</bdi>
        </h2>
        <div class="row">
          <button onClick={() => edit({ child })}>{t('edit')}</button>
          <button
            onClick={confirm('askClear', () => store.saveChild(child.id, { timesFrom: Date.now() + 1 }))}
          >
            {t('clearTimes')}
          </button>
          <button onClick={confirm('askRemove', () => store.removeChild(child))}>{t('remove')}</button>
        </div>
      </section>
    );
  };
  return (
    <>
      <div class="menu">
        <Choice isFirst icon="plus" label={t('newPlayer')} go={() => edit({})} />
      </div>
      {byName(store.children).map(row)}
      {editing && <PlayerForm session={session} child={editing.child} onClose={() => edit(undefined)} />}
      {asked && <Confirm {...asked} onClose={() => ask(undefined)} />}
    </>
  );
}
