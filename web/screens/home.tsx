import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { placeOnPath } from '../../shared/tutor/path.ts';
import { STAGES } from '../../shared/topics/stages.ts';
import { entriesOf, standingOf } from '../../shared/journal/standing.ts';
import { dateText, dayOf, streakOn } from '../daily.ts';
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
    const timer = setInterval(() => setDay(dayOf(new Date())), DAY_CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  return dayOf(new Date());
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

export function Home({ session }: { session: Session }): VNode {
  const t = useWords();
  const { child, store, language } = session;
  const today = useToday();
  const entries = useEntries(store, child);
  const days = useMemo(() => (child && entries ? standingOf(child, entries).days : []), [child, entries]);
  const [isDone, streak] = [days.includes(today), streakOn(today, days)];
  const map = useMap();
  const place = useMemo(
    () => entries && placeOnPath(child ?? {}, child ? entriesOf(child, entries) : []),
    [child, entries],
  );
  const isPlaced = place && (child?.age || place.wins.some(Boolean));
  const strength = isPlaced ? STRENGTHS[STAGES[place.here].year - 1] : 'easy';
  const isUnfinished = child && store.inHand(child.id);
  return (
    <main class="page home" data-screen="home">
      <div class="page-words">
        <Heading name="Number Maze">
          {'NUMBERMAZE'.split('').map((letter, at) => (
            <span key={at} class={LETTER_COLOURS[at % LETTER_COLOURS.length]} style={{ '--place': at }}>
              {letter}
            </span>
          ))}
          <Mascot />
        </Heading>
        <p class="tagline">{t('tagline')}</p>
        <div class="map-room">{map && place && <map.PathMap place={place} />}</div>
      </div>
      <div class="page-choices">
        <Choice
          isFirst
          look="hero primary"
          icon="play"
          label={t(isUnfinished ? 'carryOn' : 'play')}
          go={() => session.play()}
        />
        <Choice
          look="hero bright sun"
          icon={isDone ? 'tick' : 'calendar'}
          label={t('daily')}
          note={isDone ? t('dailyDone') : dateText(today, language, { day: 'numeric', month: 'long' })}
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
