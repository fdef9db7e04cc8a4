import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { formatTime } from '../../shared/engine/time-text.ts';
import { entriesOf, recordFor, standingOf, starsOfEntry } from '../../shared/journal/standing.ts';
import { HandIn } from '../class/lazy-hand-in.ts';
import { streakOn } from '../daily.ts';
import { siteAddress } from '../links.ts';
import { anotherLike } from '../puzzles.ts';
import { Streak } from '../screens/home.tsx';
import { playCue } from '../sound.ts';
import { Offer, Reward, TRICKY_STAGE, pressingMaze } from '../tutor/after-maze.tsx';
import { Dailies } from '../tutor/dailies.tsx';
import { Choice } from '../views/choice.tsx';
import { Heading } from '../views/heading.tsx';
import { Mascot } from '../views/mascot.tsx';
import { Stars } from '../views/stars.tsx';
import { useEntries } from '../views/use-entries.ts';
import { useMenuWords } from '../screens/words.ts';
import './finish.css';
import { Share } from './pause.tsx';
import { type GameProps, isTimed } from './play.tsx';
import { whyNot } from './sums.ts';
import { useTitle } from './titles.ts';

const CONFETTI = 24;
const SUMS_SHOWN = 3;
/** In the order of Spoiled. */
const WHY_NO_RECORD = [undefined, 'byHint', 'seenBefore', 'byPowerCut', 'bySlips'] as const;

function Line({ name, value }: { name: string; value: string | number }): VNode {
  return (
    <p class="line">
      {name} <b>{value}</b>
    </p>
  );
}

export function Finish({ session, round }: GameProps): VNode {
  const t = useMenuWords();
  const { store, language } = session;
  const [child, entry] = [session.child!, round.entry!];
  const entries = useEntries(store, child);
  const before = useMemo(
    () =>
      entries &&
      standingOf(
        child,
        entries.filter(({ id }) => id !== entry.id),
      ),
    [entries],
  );
  const record = before && recordFor(before.records, entry.title);
  const hasClock = isTimed(child, entry);
  const isHandingIn = child.inClass && entry.task;
  const isBest = hasClock && before && !entry.spoiled && entry.tenths < (record?.best[0] ?? Infinity);
  const why = WHY_NO_RECORD[entry.spoiled];
  const sums = new Set(round.run.missed.map((slip) => whyNot(t, language, round.maze, slip)).reverse());
  useEffect(() => {
    if (!before) return;
    playCue(store.settings, isBest ? 'best' : 'finish');
    // Not before, since Firefox puts it to the player, and that would cover the maze.
    navigator.storage?.persist().catch(() => undefined);
  }, [!before]);
  const praise = t(isBest ? 'newBest' : 'wellDone');
  const after = entries && { session, entry, entries };
  const goOn = (): Promise<void> => {
    const isFree = !entry.stage && !entry.task && !entry.daily;
    const tricky = entry.stage === TRICKY_STAGE && pressingMaze(entriesOf(child, entries ?? []), entry.day);
    const another = isFree ? anotherLike(entry, round.maze) : tricky;
    return another ? session.start(another) : session.play();
  };
  return (
    <main class={isHandingIn ? 'page finish handing-in' : 'page finish'} data-screen="finish">
      <div class="confetti">
        {Array.from({ length: CONFETTI }, (_, at) => (
          <i key={at} style={{ '--across': (at * 37) % 100, '--late': (at * 7) % 10 }} />
        ))}
      </div>
      <div class="page-words">
        <div class="page-head">
          <Mascot mood="cheering" />
          <Heading>{praise}</Heading>
        </div>
        <p class="score">
          {entry.topic && <Stars count={starsOfEntry(entry)} />}
          {hasClock && <span class="time">{formatTime(entry.tenths)}</span>}
          {entry.daily && before && <Streak count={streakOn(entry.day, [...before.days, entry.daily])} />}
        </p>
        {after && <Reward {...after} praise={praise} />}
      </div>
      <div class="page-choices">
        <Choice isFirst look="hero primary" icon="play" label={t('nextMaze')} go={goOn} />
        {after && <Offer {...after} />}
        {entry.daily && entries && <Dailies session={session} entries={entries} />}
        <div class="menu duo">
          <Choice isBack icon="home" label={t('home')} go={() => session.show('home')} />
          <Share session={session} round={round} />
          {!entry.code && <Choice icon="restart" label={t('playAgain')} go={() => session.restart()} />}
        </div>
      </div>
      {isHandingIn && <HandIn session={session} language={language} site={siteAddress()} />}
      <div class="words-card">
        <p class="quiet">{[child.name, useTitle(entry)].filter(Boolean).join(' · ')}</p>
        {hasClock && why && <p class="warning">{t(why)}</p>}
        <Line name={t('slips')} value={entry.slips} />
        {hasClock && record?.previous && <Line name={t('previous')} value={formatTime(record.previous)} />}
        {hasClock && record?.best[0] && !isBest && (
          <Line name={t('best')} value={formatTime(record.best[0])} />
        )}
        {entry.code && !entry.task && <Line name={t('code')} value={entry.code} />}
        {sums.size > 0 && <p class="quiet">{t('lookAgain')}</p>}
        {[...sums].slice(0, SUMS_SHOWN).map((sum) => (
          <p key={sum}>{sum}</p>
        ))}
      </div>
    </main>
  );
}
