import type { VNode } from 'preact';
import { entriesOf, standingOf } from '../../shared/learning/standing.ts';
import { titleText } from '../maze/titles.ts';
import type { PanelProps } from '../panel.ts';
import { Dailies } from '../tutor/dailies.tsx';
import { MyTrickySums } from '../tutor/my-facts.tsx';
import { YearPicker } from '../tutor/year-picker.tsx';
import { Choice } from '../views/choice.tsx';
import { Stars } from '../views/stars.tsx';
import { useEntries } from '../views/use-entries.ts';
import { useWords } from '../words.ts';
import { useMenuWords } from './words.ts';

const LEVELS = {
  starter: 'one',
  easy: 'two',
  classic: 'three',
  hard: 'four',
  expert: 'five',
  master: 'crown',
} as const;

export default function More({ session, language }: PanelProps): VNode {
  const [t, m] = [useWords(), useMenuWords()];
  const { child, store } = session;
  const entries = useEntries(store, child) ?? [];
  const stars = child ? standingOf(child, entries).stars : {};
  const own = child ? entriesOf(child, entries) : [];
  return (
    <>
      <div class="menu">
        <MyTrickySums session={session} entries={own} />
        <Choice icon="code" label={t('enter')} go={() => session.go('enter')} />
        <Choice icon="joystick" label={t('original')} go={() => session.go('original')} />
        <Choice icon="help" label={t('how')} go={() => session.go('how')} />
      </div>
      <h2>{t('daily')}</h2>
      <Dailies session={session} entries={own} />
      <h2>{m('levels')}</h2>
      <div class="menu wide">
        {(Object.keys(LEVELS) as (keyof typeof LEVELS)[]).map((name) => (
          <Choice
            key={name}
            icon={LEVELS[name]}
            label={titleText(name, language)}
            note={m(name)}
            go={() => session.start({ name })}
          >
            <Stars count={stars[name]} />
          </Choice>
        ))}
      </div>
      <YearPicker session={session} stars={stars} />
    </>
  );
}
