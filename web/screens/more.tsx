/** A few mazes that suit the child, with all the others folded away. */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { entriesOf, standingOf } from '../../shared/journal/standing.ts';
import { sizesIn } from '../../shared/mazes/size.ts';
import { isRefusal } from '../../shared/mazes/refusal.ts';
import { tablesOf } from '../../shared/topics/level-names.ts';
import { planOf } from '../../shared/topics/orders.ts';
import { TOPICS_BY_YEAR } from '../../shared/topics/school-years.ts';
import { isYoung, pathOf } from '../../shared/tutor/path.ts';
import { entryTitle } from '../../words/topic-title.ts';
import type { PanelProps } from '../panel.ts';
import { Dailies } from '../tutor/dailies.tsx';
import { MyTrickySums } from '../tutor/my-facts.tsx';
import { useTutorWords } from '../tutor/words.ts';
import { Choice } from '../views/choice.tsx';
import { Select } from '../views/fields.tsx';
import { Stars } from '../views/stars.tsx';
import { hasGrades } from '../views/grades.ts';
import { useEntries } from '../views/use-entries.ts';
import { topicWords } from '../words.ts';
import { useMenuWords } from './words.ts';

const LEVELS = {
  starter: 'one',
  easy: 'two',
  classic: 'three',
  hard: 'four',
  expert: 'five',
  master: 'crown',
} as const;

const SIZES = sizesIn('6x8 9x12 12x16');
const SIZE_CHOICES = SIZES.map(({ width, height }, place) => [place, `${width}×${height}`] as const);
const TABLES = TOPICS_BY_YEAR.flat()
  .filter((name) => tablesOf(name).length === 1)
  .sort((one, other) => tablesOf(one)[0] - tablesOf(other)[0]);

export default function More({ session, language }: PanelProps): VNode | null {
  const [t, tutor] = [useMenuWords(), useTutorWords()];
  const { child, store } = session;
  const entries = useEntries(store, child);
  const [place, setPlace] = useState(-1);
  if (!entries) return null;
  const stars = child ? standingOf(child, entries).stars : {};
  const own = child ? entriesOf(child, entries) : [];
  const isLittle = isYoung(child ?? {}, own);
  const first = isLittle ? TOPICS_BY_YEAR[pathOf(child ?? {}, own).here.year - 1] : TABLES;
  /** A topic that does not come in the chosen size keeps its own. */
  const startSized = (name: string): Promise<void> => {
    const sized = { name, size: SIZES[place] };
    return session.start(isRefusal(planOf(sized)) ? { name } : sized);
  };
  const titleOf = (name: string): string => entryTitle(topicWords(language), name);
  const topic = (name: string): VNode => (
    <Choice key={name} icon="book" label={titleOf(name)} go={() => startSized(name)}>
      {stars[name] && <Stars count={stars[name]} />}
    </Choice>
  );
  return (
    <>
      <div class="menu topics">
        {first.map(topic)}
        {!isLittle && <Choice icon="clock" label={t('check')} go={() => session.go('check')} />}
      </div>
      <details class="fold">
        <summary>{t('moreTopics')}</summary>
        {TOPICS_BY_YEAR.map((names, at) => {
          const heading = tutor(hasGrades() ? 'grade' : 'year', { year: at + 1 });
          const others = names.filter((name) => !first.includes(name));
          return (
            others.length > 0 && (
              <section key={at} aria-label={heading}>
                <h2>{heading}</h2>
                <div class="menu topics">{others.map(topic)}</div>
              </section>
            )
          );
        })}
        <h2>{t('levels')}</h2>
        <div class="menu wide">
          {(Object.keys(LEVELS) as (keyof typeof LEVELS)[]).map((name) => (
            <Choice
              key={name}
              icon={LEVELS[name]}
              label={titleOf(name)}
              note={t(name)}
              go={() => (name === 'master' ? startSized(name) : session.start({ name }))}
            >
              <Stars count={stars[name]} />
            </Choice>
          ))}
        </div>
        <Select
          look="row"
          label={t('size')}
          value={place}
          choices={[[-1, t('usualSize')], ...SIZE_CHOICES]}
          onChange={setPlace}
        />
      </details>
      <details class="fold">
        <summary>{t('moreWays')}</summary>
        <div class="menu">
          <MyTrickySums session={session} entries={own} />
          {!isLittle && <Choice icon="code" label={t('enter')} go={() => session.go('enter')} />}
          <Choice icon="joystick" label={t('original')} go={() => session.go('original')} />
          <Choice icon="help" label={t('how')} go={() => session.go('how')} />
        </div>
        <h2>{t('daily')}</h2>
        <Dailies session={session} entries={own} />
      </details>
    </>
  );
}
