import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { isForTask, taskOf, taskProgress } from '../../shared/classroom/task.ts';
import { formatClock, formatTime } from '../../shared/engine/time-text.ts';
import type { Entry } from '../../shared/journal/journal.ts';
import { recordFor, recordTitle } from '../../shared/journal/kind.ts';
import { beatsEarlier, entriesOf, standingOf, starsOfEntry } from '../../shared/journal/standing.ts';
import { judgeGame } from '../../shared/tutor/judge-game.ts';
import { easierMaze } from '../../shared/tutor/next.ts';
import { isYoung } from '../../shared/tutor/path.ts';
import { HandIn } from '../class/lazy-hand-in.ts';
import { streakOn } from '../daily.ts';
import { anotherLike } from '../puzzles.ts';
import { Streak } from '../screens/home.tsx';
import { askToLast } from '../storage/lasting.ts';
import { Reward, advanceBy } from '../tutor/after-maze.tsx';
import { Dailies } from '../tutor/dailies.tsx';
import { useMenuWords } from '../screens/words.ts';
import { Choice } from '../views/choice.tsx';
import { Heading } from '../views/heading.tsx';
import { Mascot } from '../views/mascot.tsx';
import { Stars, Trio } from '../views/stars.tsx';
import './finish.css';
import { type GameProps, isTimed } from './game-props.ts';
import { Drawing } from './looks/drawing.tsx';
import { Share } from './pause.tsx';
import { whyNot } from './sums.ts';
import { useTitle } from './titles.ts';
import { TREASURES } from './twists/treasures.ts';

const CONFETTI = 24;
const SUMS_SHOWN = 3;
/** In the order of Spoiled. */
const WHY_NO_RECORD = [undefined, 'byHint', 'seenBefore', 'byPowerCut', 'bySlips'] as const;

function Line({ name, value }: { name: string; value: string | number }): VNode {
  return (
    <p class="row line">
      {name} <b>{value}</b>
    </p>
  );
}

/** The latest slips, each once, worked out. */
function LookAgain({ session, round }: GameProps): VNode {
  const t = useMenuWords();
  const slips = round.run.steps.filter(({ isRight, sum }) => !isRight && sum).reverse();
  const sums = new Set(slips.map((slip) => whyNot(t, session.language, { ...slip, answer: slip.answer! })));
  return (
    <>
      {sums.size > 0 && <p class="quiet">{t('lookAgain')}</p>}
      {[...sums].slice(0, SUMS_SHOWN).map((sum) => (
        <p key={sum}>{sum}</p>
      ))}
    </>
  );
}

/** `entries` are missing only if the browser cannot read them. The finish then says what this game alone tells. */
export function Finish({ session, round, entries }: GameProps & { entries: Entry[] | undefined }): VNode {
  const t = useMenuWords();
  const [child, entry] = [session.child!, round.entry!];
  const own = useMemo(() => entries && entriesOf(child, entries), [entries]);
  const past = useMemo(() => {
    if (!own) return undefined;
    const others = own.filter(({ id }) => id !== entry.id);
    const { records, days } = standingOf(child, others);
    return {
      days,
      record: recordFor(records, recordTitle(entry)),
      isBeaten: beatsEarlier(child, own, entry),
      advance: advanceBy(entry, child, own),
      easier: entry.stage ? easierMaze(child, own) : undefined,
      isYoung: isYoung(child, own),
    };
  }, [own]);
  const { record, advance, easier, isYoung: isPlain } = past ?? {};
  const hasClock = isTimed({ session, round });
  const isBest = hasClock && past?.isBeaten;
  const timeText = (tenths: number): string =>
    isPlain ? formatClock(Math.floor(tenths / 10)) : formatTime(tenths);
  const { gems = 0 } = entry;
  const why = WHY_NO_RECORD[entry.spoiled];
  const set = taskOf(child);
  const task = own && set && isForTask(set, entry) ? taskProgress(set, own) : undefined;
  useEffect(askToLast, []);
  const praise = t(isBest ? 'newBest' : 'wellDone');
  const goOn = (): Promise<void> => {
    const isFree = !entry.stage && !entry.task && !entry.daily && !advance?.passed;
    const another = isFree && anotherLike(entry, round.maze);
    return another ? session.start(another) : session.play();
  };
  return (
    <main class="page finish" data-screen="finish">
      <div class="confetti">
        {Array.from({ length: CONFETTI }, (_, at) => (
          <i key={at} style={{ '--across': (at * 37) % 100, '--late': (at * 7) % 10 }} />
        ))}
      </div>
      <div class="stack page-words">
        <div class="page-head">
          <Mascot mood="cheering" />
          <Heading>{praise}</Heading>
        </div>
        <p class="row score">
          {starsOfEntry(entry) > 0 && <Stars count={starsOfEntry(entry)} />}
          {round.maze.gems && (
            <Trio count={gems} label={t('gemsWon', { count: gems, total: round.maze.gems.length })}>
              <Drawing sprite={TREASURES.gem} />
            </Trio>
          )}
          {hasClock && <span class="time">{timeText(entry.tenths)}</span>}
          {entry.daily && past && <Streak count={streakOn(entry.day, [...past.days, entry.daily])} />}
        </p>
        {task && !task.isDone && (
          <p class="task-so-far">
            <b>{t('taskSoFar', { done: task.done, total: task.total })}</b>{' '}
            {!judgeGame(entry).counts && t('helped')}
          </p>
        )}
        {own && advance && (
          <Reward session={session} entry={entry} entries={own} advance={advance} praise={praise} />
        )}
      </div>
      <div class="stack page-choices">
        {task?.isDone ? (
          <HandIn session={session} />
        ) : (
          <Choice isFirst look="hero primary" icon="play" label={t('nextMaze')} go={goOn} />
        )}
        {easier && (
          <Choice look="bright mint" icon="small" label={t('easier')} go={() => session.start(easier)} />
        )}
        {entry.daily && entries && <Dailies session={session} entries={entries} />}
        <div class="menu duo">
          <Choice isBack icon="home" label={t('home')} go={() => session.show('home')} />
          {!isPlain && !task && <Share session={session} round={round} />}
          {!entry.code && <Choice icon="restart" label={t('playAgain')} go={() => session.restart()} />}
        </div>
      </div>
      <div class="stack words-card">
        <p class="quiet">{[child.name, useTitle(entry)].filter(Boolean).join(' · ')}</p>
        {hasClock && why && <p class="warning">{t(why)}</p>}
        <Line name={t('slips')} value={entry.slips} />
        {hasClock && record?.previous && <Line name={t('previous')} value={timeText(record.previous)} />}
        {hasClock && record?.best[0] && !isBest && <Line name={t('best')} value={timeText(record.best[0])} />}
        {entry.code && !entry.task && !isPlain && <Line name={t('code')} value={entry.code} />}
        <LookAgain session={session} round={round} />
      </div>
    </main>
  );
}
