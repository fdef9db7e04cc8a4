import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Entry } from '../../shared/journal/journal.ts';
import { pairOf } from '../../shared/mazes/facts.ts';
import { judge } from '../../shared/tutor/judge.ts';
import { trickyMaze } from '../../shared/tutor/next.ts';
import { today } from '../daily.ts';
import { useMenuWords } from '../screens/words.ts';
import type { Session } from '../session.ts';
import { Choice } from '../views/choice.tsx';
import { written } from '../words.ts';
import { FactGrid } from './fact-grid.tsx';
import { useTutorWords } from './words.ts';

interface Props {
  session: Session;
  /** The child's own. */
  entries: Entry[];
}

/** Only while there is something to ask. */
export function MyTrickySums({ session, entries }: Props): VNode | null {
  const t = useTutorWords();
  const tricky = useMemo(() => trickyMaze(entries, today()), [entries]);
  if (!tricky) return null;
  return (
    <Choice look="bright coral" icon="target" label={t('trickySums')} go={() => session.start(tricky)} />
  );
}

/** A young child who has met no table is spared an empty grid. */
export function MyFacts({ session, entries, isYoung }: Props & { isYoung: boolean }): VNode {
  const [t, menu] = [useTutorWords(), useMenuWords()];
  const { facts, trickyFacts } = judge(entries);
  const hasMet = Object.keys(facts).length > 0;
  const tricky = <MyTrickySums session={session} entries={entries} />;
  if (!hasMet && (isYoung || !session.child?.age)) return tricky;
  return (
    <section class="card">
      <h2>{t('facts')}</h2>
      {hasMet && <FactGrid facts={facts} />}
      <p class="row">
        {trickyFacts.map(pairOf).map(([a, b]) => (
          <span key={`${a} ${b}`} class="chip coral">
            {written(`${a} x ${b} = ${a * b}`, session.language)}
          </span>
        ))}
      </p>
      {tricky}
      {!isYoung && <Choice icon="clock" label={menu('check')} go={() => session.go('check')} />}
    </section>
  );
}
