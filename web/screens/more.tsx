import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { entriesOf, standingOf } from '../../shared/journal/standing.ts';
import { makeMaze } from '../../shared/mazes/make-maze.ts';
import { isRefusal } from '../../shared/mazes/refusal.ts';
import { titleText } from '../maze/titles.ts';
import type { PanelProps } from '../panel.ts';
import { Dailies } from '../tutor/dailies.tsx';
import { MyTrickySums } from '../tutor/my-facts.tsx';
import { YearPicker } from '../tutor/year-picker.tsx';
import { Choice } from '../views/choice.tsx';
import { Stars } from '../views/stars.tsx';
import { useEntries } from '../views/use-entries.ts';
import { useMenuWords } from './words.ts';

const LEVELS = {
  starter: 'one',
  easy: 'two',
  classic: 'three',
  hard: 'four',
  expert: 'five',
  master: 'crown',
} as const;

const SIZES = [
  { width: 6, height: 8 },
  { width: 9, height: 12 },
  { width: 12, height: 16 },
];

export default function More({ session, language }: PanelProps): VNode {
  const t = useMenuWords();
  const { child, store } = session;
  const entries = useEntries(store, child) ?? [];
  const stars = child ? standingOf(child, entries).stars : {};
  const own = child ? entriesOf(child, entries) : [];
  const [place, setPlace] = useState(-1);
  /** A topic that does not come in the chosen size keeps its own. */
  const startSized = (name: string): Promise<void> => {
    const sized = { name, size: SIZES[place] };
    return session.start(isRefusal(makeMaze(sized)) ? { name } : sized);
  };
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
      <h2>{t('levels')}</h2>
      <div class="menu wide">
        {(Object.keys(LEVELS) as (keyof typeof LEVELS)[]).map((name) => (
          <Choice
            key={name}
            icon={LEVELS[name]}
            label={titleText(name, language)}
            note={t(name)}
            go={() => (name === 'master' ? startSized(name) : session.start({ name }))}
          >
            <Stars count={stars[name]} />
          </Choice>
        ))}
      </div>
      <label class="row">
        {t('size')}
        <select value={place} onChange={(event) => setPlace(Number(event.currentTarget.value))}>
          <option value={-1}>{t('usualSize')}</option>
          {SIZES.map(({ width, height }, at) => (
            <option key={at} value={at}>{`${width}×${height}`}</option>
          ))}
        </select>
      </label>
      <YearPicker language={language} stars={stars} onPick={startSized} />
    </>
  );
}
