import type { VNode } from 'preact';
import type { MenuDescription } from '../../simulator/device/description.ts';
import { tapsToChoose } from '../../simulator/device/steering.ts';
import { dateText, dayOf, streakOn } from '../daily.ts';
import type { Handheld } from '../host/handheld.ts';
import { finishedDays } from '../keep/daily-mazes.ts';
import type { Session } from '../session.ts';
import { useWords } from '../words.ts';
import { Heading } from './heading.tsx';
import { Icon } from './icon.tsx';
import { Mascot } from './mascot.tsx';
import { Entries, Sides } from './menu.tsx';
import { Paragraphs } from './paragraphs.tsx';

const RELEASED_ENTRIES = 6;

interface TitleProps {
  screen: MenuDescription;
  handheld: Handheld;
  session: Session;
}

function DailyButton({ session }: { session: Session }): VNode {
  const t = useWords();
  const [today, finished] = [dayOf(new Date()), finishedDays()];
  const count = streakOn(today, finished);
  const isDone = finished.includes(today);
  const note = isDone ? t('dailyDone') : dateText(today, session.language, { day: 'numeric', month: 'long' });
  return (
    <button class="hero bright sun" onClick={() => session.go('daily')}>
      <Icon name={isDone ? 'tick' : 'calendar'} />
      <span class="words">
        {t('daily')} <small>{note}</small>
      </span>
      {count > 1 && (
        <span class="streak" role="img" aria-label={t('streak', { count })}>
          <Icon name="flame" />
          {count}
        </span>
      )}
    </button>
  );
}

/** The device's title, under two ways in that need no reading. */
export function Title({ screen, handheld, session }: TitleProps): VNode {
  const t = useWords();
  const { isNewcomer, hasUnfinishedGame } = session.log.facts();
  // The device adds an entry for an unfinished game. Its suggestion is the first on the page to the right.
  const carryOn = hasUnfinishedGame ? screen.entries.at(RELEASED_ENTRIES) : undefined;
  const play = (): void =>
    handheld.steer(() => (carryOn ? tapsToChoose(screen, RELEASED_ENTRIES) : ['right', 'fire']));
  return (
    <main class="page title" data-screen="title">
      <div class="page-words">
        <Heading name="Number Maze">
          {'NUMBERMAZE'.split('').map((letter, at) => (
            <span key={at} style={{ '--place': at }}>
              {letter}
            </span>
          ))}
          <Mascot />
        </Heading>
        <p class="tagline">{t('tagline')}</p>
        <button class="hero primary" data-first onClick={play}>
          <Icon name="play" />
          <span class="words">
            {carryOn?.label ?? t('play')}{' '}
            <small>{t(carryOn ? 'playUnfinished' : isNewcomer ? 'playStarter' : 'playNext')}</small>
          </span>
        </button>
        <DailyButton session={session} />
      </div>
      <div class="page-choices">
        <Sides screen={screen} handheld={handheld} />
        <Entries screen={screen} handheld={handheld} hasFirst={false} count={RELEASED_ENTRIES} />
        <Paragraphs screen={screen} />
      </div>
    </main>
  );
}
