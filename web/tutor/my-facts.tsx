import type { VNode } from 'preact';
import type { Entry } from '../../shared/journal/journal.ts';
import { knownFacts, trickyFacts } from '../../shared/tutor/knowledge.ts';
import { gamesIn } from '../../shared/tutor/needs.ts';
import { pairOf } from '../../shared/mazes/facts.ts';
import { dayOf } from '../daily.ts';
import type { Session } from '../session.ts';
import { Choice } from '../views/choice.tsx';
import { written } from '../words.ts';
import { trickyMaze } from './after-maze.tsx';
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
  const tricky = trickyMaze(entries, dayOf(new Date()));
  if (!tricky) return null;
  return (
    <Choice look="bright coral" icon="target" label={t('trickySums')} go={() => session.start(tricky)} />
  );
}

export function MyFacts({ session, entries }: Props): VNode {
  const t = useTutorWords();
  const known = knownFacts(gamesIn(entries));
  return (
    <section class="card">
      <h2>{t('facts')}</h2>
      {!Object.keys(known).length && <p class="quiet">{t('noFacts')}</p>}
      <FactGrid facts={known} />
      <p class="row">
        {trickyFacts(known)
          .map(pairOf)
          .map(([a, b]) => (
            <span key={`${a} ${b}`} class="chip coral">
              {written(`${a} x ${b} = ${a * b}`, session.language)}
            </span>
          ))}
      </p>
      <MyTrickySums session={session} entries={entries} />
    </section>
  );
}
