/** What the page must not guess: whose some games are, and what they count for. */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { joined as listed } from '../../paper/report/wording.ts';
import { type Class, nameOf, present, pupilWithId, taskFor } from '../../shared/classroom/class.ts';
import { asideOf } from '../../shared/classroom/report-learners.ts';
import { totalOf } from '../../shared/classroom/report.ts';
import type { Folder } from '../../shared/classroom/results.ts';
import { adopted, joined } from '../../shared/classroom/roster.ts';
import { claimed } from '../../shared/classroom/set-work.ts';
import { dateText } from '../../shared/text/dates.ts';
import { printable } from '../../shared/text/quote.ts';
import { gamesIn } from '../../shared/tutor/judge-game.ts';
import { dayOf } from '../daily.ts';
import { EraseButton } from '../views/confirm.tsx';
import { Select } from '../views/fields.tsx';
import type { Desk, Say } from './desk.ts';
import { eraseFolders } from './folders.ts';
import { workTitle } from './work-select.tsx';

export type Answer = [text: string, choose: () => void];

/** Choosing does nothing until the button is pressed, since arrow keys pass through every answer. */
export function Question({ t, label, answers }: { t: Say; label: string; answers: Answer[] }): VNode {
  const [place, setPlace] = useState(-1);
  const choices = answers.map(([text], at) => [at, text] as const);
  return (
    <div class="row results-question" translate={false}>
      <Select label={label} value={place} choices={[[-1, t('choose')], ...choices]} onChange={setPlace} />
      <button disabled={place < 0} onClick={() => answers[place][1]()}>
        {t('give')}
      </button>
    </div>
  );
}

export function eachChild(klass: Class, choose: (id: number) => void): Answer[] {
  return present(klass).map((pupil) => [nameOf(pupil), () => choose(pupil.id)]);
}

export function KeptAside({ t, language, klass, edit, folders }: Desk & { folders: Folder[] }): VNode | null {
  const { strangers, tasks } = asideOf(klass, folders);
  if (!strangers.length && !tasks.size) return null;
  function described(some: Folder[]): string {
    const entries = some.flatMap((folder) => folder.entries);
    const games = gamesIn(entries);
    const count = totalOf(entries, (entry) => (entry.type === 'log' ? entry.progress.games : 1));
    const last = entries.reduce((latest, { at }) => Math.max(latest, at), 0);
    const date = dateText(dayOf(new Date(last)), language, false);
    const topics = new Set(
      games.flatMap(({ topic }) => (topic ? workTitle(t, printable(topic), language) : [])),
    );
    return t('asideGames', { count, date }) + (topics.size ? ` (${listed([...topics].slice(-3))})` : '');
  }
  function taskQuestion([task, some]: [string, Folder[]]): VNode {
    const pupils = some.map(({ number }) => pupilWithId(klass, number)!);
    const parts = new Map(
      pupils.flatMap((pupil) => taskFor(pupil, klass).parts).map(({ id, work }) => [id, work]),
    );
    const answers: Answer[] = [
      [t('earlierWork'), () => edit(claimed(klass, task))],
      ...[...parts].map(([id, work]): Answer => [
        t('presentWork', { work: workTitle(t, work, language) }),
        () => edit(claimed(klass, task, id)),
      ]),
    ];
    const label = t('whichTask', { names: listed(pupils.map(nameOf)), games: described(some) });
    return <Question key={task} {...{ t, label, answers }} />;
  }
  return (
    <section class="card" aria-label={t('aside')}>
      <h2>{t('aside')}</h2>
      <p class="quiet">{t('asideHint')}</p>
      {strangers.map((folder) => (
        <div key={folder.number} class="row results-question">
          <Question
            t={t}
            label={t('whose', { games: described([folder]) })}
            answers={[
              ...eachChild(klass, (id) => edit(joined(klass, folder.number, id))),
              [t('newChild'), () => edit(adopted(klass, folder.number))],
            ]}
          />
          <EraseButton
            question={t('discard')}
            note={t('sure')}
            onYes={() => eraseFolders(klass.id, [folder.number])}
          />
        </div>
      ))}
      {[...tasks].map(taskQuestion)}
    </section>
  );
}
