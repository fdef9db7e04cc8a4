/** The tutor's part of the finish. */
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Child, Entry, GameEntry } from '../../shared/journal/journal.ts';
import { STAGES, type Stage, stageOf } from '../../shared/topics/stages.ts';
import { WINS_A_STAGE, pathOf } from '../../shared/tutor/path.ts';
import type { Session } from '../session.ts';
import './after-maze.css';
import { AgeQuestion } from './age-question.tsx';
import { ThingPicture } from './drawn-things.tsx';
import { PrizePicker } from './prize-picker.tsx';
import { isSpoken, speak } from './speech.ts';
import { isWorn, thingWith, toggled } from './things.ts';
import { Wins } from './wins.tsx';
import { thingName, useTutorWords } from './words.ts';

/** What one game did for a child's path. */
export interface Advance {
  /** The stage that it passed. */
  passed?: Stage;
  /** How many wins its own stage has, if that is still to be passed, and whether this game was one. */
  wins?: number;
  isWin?: boolean;
}

/** Takes the child's own entries, with this one among them. */
export function advanceBy(entry: GameEntry, child: Child, entries: Entry[]): Advance {
  const others = entries.filter(({ id }) => id !== entry.id);
  const [before, after] = [pathOf(child, others), pathOf(child, entries)];
  const passed = stageOf(after.passed.find((stage) => !before.passed.includes(stage)));
  const stage = stageOf(entry.stage)?.topic;
  if (!stage || after.passed.includes(stage)) return { passed };
  const wins = after.wins[stage];
  return { passed, wins, isWin: wins > before.wins[stage] || wins === WINS_A_STAGE };
}

interface RewardProps {
  session: Session;
  entry: GameEntry;
  entries: Entry[];
  advance: Advance;
  /** It is said first. */
  praise: string;
}

/** How near the stage's present has come, or the present, which is put on at once. */
export function Reward({ session, entry, entries, advance, praise }: RewardProps): VNode {
  const t = useTutorWords();
  const child = session.child!;
  const { passed, wins, isWin } = advance;
  const present = t(passed === STAGES.at(-1) ? 'pathDone' : 'newThing');
  const words = passed ? present : isWin === false ? t('fewerSlips') : '';
  const [asksAge] = useState(entry.stage === STAGES[0].topic && child.age === undefined);
  useEffect(() => {
    const { wears = '' } = child;
    const prize = passed && thingWith(passed.prize);
    // A change draws the page at once, which must not happen within an effect.
    if (prize && !isWorn(wears, prize))
      queueMicrotask(() => session.store.saveChild(child.id, { wears: toggled(wears, prize) }));
    if (isSpoken(session)) speak(`${praise} ${words} ${asksAge ? t('age') : ''}`, session.language);
  }, []);
  const answer = (age: number): void => {
    session.store.saveChild(child.id, { age });
    if (!age) void session.play();
  };
  return (
    <>
      {passed && (
        <p class="row reward earned">
          <ThingPicture id={passed.prize} />
          <span>
            {present} <b>{thingName(passed.prize, session.language)}</b>
          </span>
        </p>
      )}
      {wins !== undefined && (
        <p class="row reward">
          <Wins count={wins} /> {words && <small>{words}</small>}
        </p>
      )}
      {asksAge ? (
        <AgeQuestion age={child.age} onAnswer={answer} canSkip />
      ) : (
        <PrizePicker session={session} entries={entries} />
      )}
    </>
  );
}
