import type { VNode } from 'preact';
import { trickyOrder } from '../../shared/learning/needs.ts';
import { entriesOf, standingOf } from '../../shared/learning/standing.ts';
import { TOPICS } from '../../shared/mazes/level-names.ts';
import { dayOf } from '../daily.ts';
import { titleText } from '../maze/titles.ts';
import type { PanelProps } from '../panel.ts';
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
  const tricky = child && trickyOrder(entriesOf(child, entries), dayOf(new Date()));
  return (
    <>
      <div class="menu">
        {tricky && (
          <Choice icon="target" label={titleText('tricky', language)} go={() => session.start(tricky)} />
        )}
        <Choice icon="code" label={t('enter')} go={() => session.go('enter')} />
        <Choice icon="joystick" label={t('original')} go={() => session.go('original')} />
        <Choice icon="help" label={t('how')} go={() => session.go('how')} />
      </div>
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
      <div class="menu wide">
        {TOPICS.map(({ name }) => (
          <Choice
            key={name}
            icon="book"
            label={titleText(name, language)}
            go={() => session.start({ name })}
          />
        ))}
      </div>
    </>
  );
}
