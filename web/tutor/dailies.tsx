import type { VNode } from 'preact';
import type { Entry } from '../../shared/journal/journal.ts';
import { dailyOrder, today } from '../daily.ts';
import type { Session } from '../session.ts';
import { Choice } from '../views/choice.tsx';
import { useTutorWords } from './words.ts';

const ICONS = { gentle: 'one', easy: 'two', tough: 'three' } as const;

/** Today's maze in its three strengths, with a tick on those that are done. */
export function Dailies({ session, entries }: { session: Session; entries: Entry[] }): VNode {
  const t = useTutorWords();
  const day = today();
  const done = entries.flatMap((entry) =>
    entry.type === 'game' && entry.isFinished && entry.daily === day ? entry.topic : [],
  );
  return (
    <div class="menu trio" role="group" aria-label={t('daily')}>
      {(['gentle', 'easy', 'tough'] as const).map((strength) => {
        const order = dailyOrder(day, strength);
        const isDone = done.includes('name' in order ? order.name : 'easy');
        return (
          <Choice
            key={strength}
            icon={isDone ? 'tick' : ICONS[strength]}
            label={t(strength)}
            note={isDone ? t('done') : undefined}
            go={() => session.start(order)}
          />
        );
      })}
    </div>
  );
}
