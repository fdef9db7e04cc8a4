import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Language, withSigns } from '../../words/languages.ts';
import type { PlayerProgress } from '../../shared/backups/player-progress.ts';
import { playersIn } from '../../shared/backups/log-players.ts';
import { dateText, dayOf, streakOn } from '../daily.ts';
import { finishedDays } from '../keep/daily-mazes.ts';
import type { Session } from '../session.ts';
import { Icon } from '../views/icon.tsx';
import { withMinus } from '../views/phrase.tsx';
import { useWords } from '../words.ts';
import { Backup } from './backup.tsx';

const DAYS_SHOWN = 14;
const OPERATIONS = '+-x/';

function DailyMazes({ language }: { language: Language }): VNode {
  const t = useWords();
  const [today, finished] = [dayOf(new Date()), finishedDays()];
  const count = streakOn(today, finished);
  return (
    <section class="card">
      <h2>{t('dailyMazes')}</h2>
      <p>{count > 1 ? t('streak', { count }) : t('noStreak')}</p>
      <ol class="days">
        {Array.from({ length: DAYS_SHOWN }, (_, at) => today - DAYS_SHOWN + 1 + at).map((day) => (
          <li key={day} class={finished.includes(day) ? 'sun' : undefined}>
            <small>{dateText(day, language, { weekday: 'short' })}</small>{' '}
            {dateText(day, 'en', { day: 'numeric' })}
            {finished.includes(day) && (
              <span role="img" aria-label={t('finished')}>
                <Icon name="flame" />
              </span>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

/** A bar for each factor, as long as the share of its steps that were right. */
function Chart({ player, language }: { player: PlayerProgress; language: Language }): VNode {
  const t = useWords();
  const rank = (factor: string): number => OPERATIONS.indexOf(factor[0]) * 100 + Number(factor.slice(1));
  const sums = Object.entries(player.sums)
    .filter(([, { right, wrong }]) => right + wrong > 0)
    .sort(([a], [b]) => rank(a) - rank(b));
  if (!sums.length) return <p class="note">{t('noSums')}</p>;
  return (
    <table class="chart">
      <caption>{t('chart')}</caption>
      <tbody>
        {sums.map(([factor, { right, wrong }]) => (
          <tr key={factor}>
            <th scope="row">{withMinus(withSigns(factor, language))}</th>
            <td class="bar">
              <div>
                <div style={{ width: `${(100 * right) / (right + wrong)}%` }} />
              </div>
            </td>
            <td>
              {t('rightOf', { right, all: right + wrong })}{' '}
              {player.tricky.includes(factor) && <b class="warning">{t('tricky')}</b>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export default function Progress({ session }: { session: Session }): VNode {
  const t = useWords();
  const log = session.log.read();
  const players = useMemo(() => (log ? playersIn(log) : []), [log]);
  return (
    <>
      {!players.length && <p class="card">{t('noSums')}</p>}
      {players.map((player, place) => (
        <section key={place} class="card">
          <h2>{t('player', { name: player.name })}</h2>
          <p class="row">
            <span class="chip mint">{t('games', { count: player.games })}</span>
            <span class="chip sun">
              {t('starCount', { count: Object.values(player.stars).reduce((sum, stars) => sum + stars, 0) })}
            </span>
          </p>
          <Chart player={player} language={session.language} />
        </section>
      ))}
      <DailyMazes language={session.language} />
      <Backup session={session} />
    </>
  );
}
