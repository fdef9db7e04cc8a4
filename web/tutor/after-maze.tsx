/** The tutor's part of the finish. */
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Entry, GameEntry } from '../../shared/journal/journal.ts';
import { factsThatAre, factsToAsk, knownFacts } from '../../shared/tutor/knowledge.ts';
import { gamesIn, trickyOrder } from '../../shared/tutor/needs.ts';
import { WINS_A_STAGE, nextOnPath, placeOnPath } from '../../shared/tutor/path.ts';
import { STAGES } from '../../shared/topics/stages.ts';
import { entriesOf } from '../../shared/journal/standing.ts';
import { type Session, type Wanted, onPath } from '../session.ts';
import { Choice } from '../views/choice.tsx';
import './after-maze.css';
import { AgeQuestion } from './age-question.tsx';
import { Prize } from './drawn-things.tsx';
import { isSpoken, speak } from './speech.ts';
import { THINGS, isWorn, toggled } from './things.ts';
import { Wins } from './wins.tsx';
import { useTutorWords } from './words.ts';

/** For Played.stage, so that the next maze asks what is tricky by then. */
export const TRICKY_STAGE = 'tricky';

interface AfterProps {
  session: Session;
  entry: GameEntry;
  entries: Entry[];
}

export function trickyMaze(entries: Entry[], today: number): Wanted | undefined {
  const order = trickyOrder(entries, today);
  return order && { ...order, stage: TRICKY_STAGE };
}

/** One slip is no reason to lead a child away from the path. */
export function pressingMaze(entries: Entry[], today: number): Wanted | undefined {
  const known = knownFacts(gamesIn(entries));
  const maze = trickyMaze(entries, today);
  const isOnlyShaky = factsToAsk(known, today).length === factsThatAre(known, 'shaky').length;
  return maze && 'facts' in maze && isOnlyShaky ? undefined : maze;
}

/** How near the stage's present has come, or the present, which is put on at once. `praise` is said first. */
export function Reward({ session, entry, entries, praise }: AfterProps & { praise: string }): VNode {
  const t = useTutorWords();
  const child = session.child!;
  const place = STAGES.findIndex(({ topic }) => topic === entry.topic);
  const [before, wins] = useMemo(() => {
    const own = entriesOf(child, entries);
    return [own.filter(({ id }) => id !== entry.id), own].map((some) => placeOnPath(child, some).wins[place]);
  }, [entry]);
  const isEarned = wins === WINS_A_STAGE && before < wins;
  const isOnWay = Boolean(entry.stage) && wins < WINS_A_STAGE;
  const present = t(place === STAGES.length - 1 ? 'pathDone' : 'newThing');
  const words = isEarned ? present : isOnWay && before === wins ? t('fewerSlips') : '';
  const [asksAge] = useState(entry.stage === STAGES[0].topic && child.age === undefined);
  useEffect(() => {
    const { wears = '' } = child;
    // A change draws the page at once, which must not happen within an effect.
    if (isEarned && !isWorn(wears, THINGS[place]))
      queueMicrotask(() => session.store.saveChild(child.id, { wears: toggled(wears, THINGS[place]) }));
    if (isSpoken(session)) speak(`${praise} ${words} ${asksAge ? t('age') : ''}`, session.language);
  }, []);
  const answer = (age: number): void => {
    session.store.saveChild(child.id, { age });
    if (!age) void session.play();
  };
  return (
    <>
      {isEarned && (
        <p class="reward earned">
          <Prize place={place} />
          <span>
            {present} <b>{t('things').split('|')[place]}</b>
          </span>
        </p>
      )}
      {isOnWay && (
        <p class="reward">
          <Wins count={wins} /> {words && <small>{words}</small>}
        </p>
      )}
      {asksAge && <AgeQuestion age={child.age} onAnswer={answer} canSkip />}
    </>
  );
}

/** An easier stage for a child who struggles, or else tricky sums. */
export function Offer({ session, entry, entries }: AfterProps): VNode | null {
  const t = useTutorWords();
  const child = session.child!;
  const own = entriesOf(child, entries);
  const { easier } = nextOnPath(child, own);
  if (entry.task || entry.daily || entry.stage === TRICKY_STAGE) return null;
  if (entry.stage && easier)
    return (
      <Choice look="bright mint" icon="small" label={t('easier')} go={() => session.start(onPath(easier))} />
    );
  const tricky = pressingMaze(own, entry.day);
  return tricky ? <Choice icon="target" label={t('trickySums')} go={() => session.start(tricky)} /> : null;
}
