import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatTime } from '../../shared/engine/time-text.ts';
import type { Child } from '../../shared/journal/journal.ts';
import { DAY_MS } from '../../shared/text/dates.ts';
import { isYoung, pathOf } from '../../shared/tutor/path.ts';
import { type Standing, entriesOf, standingOf } from '../../shared/journal/standing.ts';
import { HandIn } from '../class/lazy-hand-in.ts';
import { streakOn, today } from '../daily.ts';
import { kindText } from '../maze/titles.ts';
import type { PanelProps } from '../panel.ts';
import { AgeQuestion } from '../tutor/age-question.tsx';
import { MyFacts } from '../tutor/my-facts.tsx';
import { Wardrobe } from '../tutor/wardrobe.tsx';
import { Choice } from '../views/choice.tsx';
import { Icon } from '../views/icon.tsx';
import { Stars } from '../views/stars.tsx';
import { useEntries } from '../views/use-entries.ts';
import { written } from '../words.ts';
import { Chart, Totals } from './chart.tsx';
import PlayerForm from './player-form.tsx';
import { useMenuWords } from './words.ts';

const DAYS_SHOWN = 14;
const NOBODY: Child = { id: '', at: 0, name: '', picture: 0 };

type Props = Pick<PanelProps, 'language'> & { standing: Standing };

function DailyMazes({ language, standing: { days } }: Props): VNode {
  const t = useMenuWords();
  const lastDay = today();
  const count = streakOn(lastDay, days);
  return (
    <section class="card">
      <h2>{t('dailyMazes')}</h2>
      <p>{count > 1 ? t('streak', { count }) : t('noStreak')}</p>
      <ol class="days">
        {Array.from({ length: DAYS_SHOWN }, (_, at) => lastDay - DAYS_SHOWN + 1 + at).map((day) => (
          <li key={day} class={days.includes(day) ? 'sun' : undefined}>
            <small>
              {new Date(day * DAY_MS).toLocaleDateString(language, { weekday: 'short', timeZone: 'UTC' })}
            </small>{' '}
            {new Date(day * DAY_MS).getUTCDate()}
            {days.includes(day) && (
              <span role="img" aria-label={t('finished')}>
                <Icon name="flame" />
              </span>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

function BestTimes({ language, standing, hasTenths }: Props & { hasTenths: boolean }): VNode {
  const { records, stars } = standing;
  const t = useMenuWords();
  const time = (tenths: number): string => (hasTenths ? formatTime(tenths) : formatTime(tenths).slice(0, -2));
  return (
    <section class="card">
      <h2>{t('bestTimes')}</h2>
      {[...records].reverse().map(({ title, kind, twist, best, factors, previous }) => {
        const earned = stars[kind.name ?? ''];
        return (
          <details key={title} class="record">
            <summary class="row">
              <span>{[kindText(kind, language), twist && t(twist)].filter(Boolean).join(', ')}</span>{' '}
              {earned > 0 && <Stars count={earned} />} <b>{best.length ? time(best[0]) : '–'}</b>
            </summary>
            {best.map((tenths, rank) => (
              <p key={rank} class="row line">
                {rank + 1}. {written(factors[rank] ?? '', language)} <b>{time(tenths)}</b>
              </p>
            ))}
            <p class="row line">
              {t('previous')} <b>{time(previous)}</b>
            </p>
          </details>
        );
      })}
    </section>
  );
}

export default function Me({ session, language }: PanelProps): VNode {
  const t = useMenuWords();
  const { store, child = NOBODY } = session;
  const [form, showForm] = useState<'edit' | 'new'>();
  const entries = useEntries(store, session.child);
  const standing = standingOf(child, entries ?? []);
  const own = entriesOf(child, entries ?? []);
  const change = (part: Partial<Child>): void => store.saveChild(session.ownChild().id, part);
  // Any classmate can tap this child's name, and a task's level is not for them to see.
  const untasked = standingOf(child, entries?.filter((entry) => entry.type !== 'game' || !entry.task) ?? []);
  const isLittle = isYoung(child, own);
  // Year 1's mazes show no clock, so their times would come as a surprise.
  const hasClock = !child.isClockHidden && !(isLittle && pathOf(child, own).here.year === 1);
  const close = (): void => showForm(undefined);
  return (
    <>
      <section class="card">
        <Totals child={child} standing={standing} />
        <div class="menu wide">
          {store.children.length > 1 && (
            <Choice isFirst icon="people" label={t('changePlayer')} go={() => session.choose(undefined)} />
          )}
          <Choice icon="pencil" label={t('edit')} go={() => showForm('edit')} />
          <Choice icon="plus" label={t('newPlayer')} go={() => showForm('new')} />
        </div>
      </section>
      {child.inClass && <HandIn session={session} />}
      <Wardrobe session={session} entries={own} />
      {entries && <MyFacts session={session} entries={own} isYoung={isLittle} />}
      {untasked.records.length > 0 && hasClock && (
        <BestTimes language={language} standing={untasked} hasTenths={!isLittle} />
      )}
      {own.length > 0 && (
        <section class="card">
          <Chart child={child} entries={own} standing={standing} language={language} />
        </section>
      )}
      <section class="card">
        <AgeQuestion age={child.age} onAnswer={(age) => change({ age })} />
      </section>
      <DailyMazes language={language} standing={standing} />
      {form === 'edit' && <PlayerForm session={session} child={session.child} onClose={close} />}
      {form === 'new' && <PlayerForm playsNext session={session} onClose={close} />}
    </>
  );
}
