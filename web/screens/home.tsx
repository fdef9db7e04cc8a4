import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Child, Entry, Played } from '../../shared/journal/journal.ts';
import { gamesIn } from '../../shared/tutor/judge-game.ts';
import { pathOf } from '../../shared/tutor/path.ts';
import { entriesOf, standingOf } from '../../shared/journal/standing.ts';
import { dateText } from '../../shared/text/dates.ts';
import { streakOn, today } from '../daily.ts';
import type { Session } from '../session.ts';
import { later } from '../tutor/later.ts';
import { Choice } from '../views/choice.tsx';
import { Heading } from '../views/heading.tsx';
import { Icon } from '../views/icon.tsx';
import { Mascot } from '../views/mascot.tsx';
import { Picture } from '../views/player.tsx';
import { useEntries } from '../views/use-entries.ts';
import { useWords } from '../words.ts';

const DAY_CHECK_MS = 60_000;
/** Today's maze for each year of the path. */
const STRENGTHS = ['gentle', 'easy', 'easy', 'tough', 'tough'];
const LETTER_COLOURS = ['mint', 'sky', 'coral', 'lilac'];

const useMap = later(() => import('../tutor/path-map.tsx'));

/** A tablet can stay on this screen all night. */
function useToday(): number {
  const [, setDay] = useState(0);
  useLayoutEffect(() => {
    const timer = setInterval(() => setDay(today()), DAY_CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  return today();
}

/** It holds all day: that of a daily maze already begun, or else what suited the child last night. */
function dailyStrength(child: Pick<Child, 'age'>, entries: Entry[], day: number, inHand?: Played): string {
  const begun = [...gamesIn(entries), inHand].find((game) => game?.daily === day);
  if (begun) return begun.topic === 'easy' ? 'easy' : begun.topic?.startsWith('times') ? 'tough' : 'gentle';
  const { here, wins } = pathOf(
    child,
    entries.filter((entry) => entry.type !== 'game' || entry.day < day),
  );
  return child.age || Object.values(wins).some(Boolean) ? STRENGTHS[here.year - 1] : 'easy';
}

export function Streak({ count }: { count: number }): VNode {
  const t = useWords();
  return (
    <span class="streak" role="img" aria-label={t('streak', { count })}>
      <Icon name="flame" />
      {count}
    </span>
  );
}

export default function Home({ session }: { session: Session }): VNode {
  const t = useWords();
  const { child, store, language } = session;
  const day = useToday();
  const entries = useEntries(store, child);
  const days = useMemo(() => (child && entries ? standingOf(child, entries).days : []), [child, entries]);
  const [isDone, streak] = [days.includes(day), streakOn(day, days)];
  const map = useMap();
  const own = useMemo(() => entries && (child ? entriesOf(child, entries) : []), [child, entries]);
  const strength = dailyStrength(child ?? {}, own ?? [], day, session.unfinished);
  return (
    <main class="page home" data-screen="home">
      <div class="stack page-words">
        <Heading name="Number Maze">
          {'NUMBERMAZE'.split('').map((letter, at) => (
            <span key={at} class={LETTER_COLOURS[at % LETTER_COLOURS.length]} style={{ '--place': at }}>
              {letter}
            </span>
          ))}
          <Mascot />
        </Heading>
        <p class="tagline">{t('tagline')}</p>
        <div class="stack map-room">
          {map && own && <map.PathMap session={session} entries={own} today={day} />}
        </div>
      </div>
      <div class="stack page-choices">
        <Choice
          isFirst
          look="hero primary"
          icon="play"
          label={t(session.unfinished ? 'carryOn' : 'play')}
          go={() => session.play()}
        />
        {map && own && <map.Easier session={session} entries={own} />}
        <Choice
          look="hero bright sun"
          icon={isDone ? 'tick' : 'calendar'}
          label={t('daily')}
          note={isDone ? t('dailyDone') : dateText(day, language, false)}
          go={() => session.go(`daily=${strength}`)}
        >
          {streak > 1 && <Streak count={streak} />}
        </Choice>
        <div class="menu trio">
          <Choice icon="tiles" label={t('more')} go={() => session.go('more')} />
          <button class="choice" onClick={() => session.go('me')}>
            <Picture picture={child?.picture ?? 0} />
            <span class="words">
              {t('me')} {child?.name && <small>{child.name}</small>}
            </span>
          </button>
          <Choice icon="sliders" label={t('grown-ups')} go={() => session.go('grown-ups')} />
        </div>
      </div>
    </main>
  );
}
