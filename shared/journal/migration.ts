/** What the first release of the page kept in localStorage, as a journal and settings. It changes none of it. */
import { LANGUAGES, type Language } from '../../words/languages.ts';
import { logOf, openLog } from '../saves/backups/log-in-memory.ts';
import type { Bytes } from '../engine/bytes.ts';
import { Log } from '../saves/log.ts';
import { currentPlayer } from '../saves/players.ts';
import { Setting, loadSettings } from '../saves/settings.ts';
import { journalOfLog } from './from-log.ts';
import type { Journal, LogEntry } from './journal.ts';
import { logsAmong } from './match.ts';

export interface ReleasedSettings {
  isMuted: boolean;
  isHighContrast: boolean;
  /** The usual wait before help is offered, a longer one, or never. */
  helpDelay: 0 | 1 | 2;
  language?: Language;
  isHandheld: boolean;
}

type Read = (key: string) => string | null | undefined;

/** What cannot be read is passed over, as that release did. */
function stored(read: Read, name: string): Record<string, unknown> {
  try {
    const value = JSON.parse(read(`number-maze:${name}`) ?? '');
    return value.version === 1 ? value : {};
  } catch {
    return {};
  }
}

function storedLog(read: Read): Bytes {
  try {
    const log = atob(stored(read, 'log').log as string);
    return log.length === Log.Size ? log : logOf([]);
  } catch {
    return logOf([]);
  }
}

/** That page had one streak for everyone. Whoever has finished an easy maze, as the daily one is, may have earned it. */
function streakHolders(logs: LogEntry[], chosen: LogEntry | undefined): LogEntry[] {
  const able = logs.filter(({ progress }) => progress.stars.easy);
  return able.length ? able : logs.filter((log) => log === (chosen ?? logs[0]));
}

/** `dayWithCode` tells whether an unfinished game is a day's maze. */
export function migrate(
  read: Read,
  now: number,
  dayWithCode: (code: string) => number | undefined = () => undefined,
): { journal: Journal; settings: ReleasedSettings } {
  const log = storedLog(read);
  const { language, isHandheld } = stored(read, 'preferences');
  const days = [stored(read, 'daily').days].flat().filter((day) => Number.isInteger(day)) as number[];
  const chosen = loadSettings(openLog(log));
  const isClockHidden = chosen[Setting.HiddenClock] > 0;
  const { children, entries, inHand } = journalOfLog(log, now, days.length > 0);
  const playing = logsAmong(entries).find(({ player }) => player === currentPlayer(openLog(log)));
  if (days.length) for (const holder of streakHolders(logsAmong(entries), playing)) holder.days = days;
  return {
    journal: {
      children: children.map((child) => (isClockHidden ? { ...child, isClockHidden } : child)),
      entries,
      // Older than any game that is started on this page, even by a tab that was quicker than this one.
      inHand: inHand.map((game) => ({ ...game, at: 0, daily: dayWithCode(game.code) })),
    },
    settings: {
      isMuted: chosen[Setting.Mute] > 0,
      isHighContrast: chosen[Setting.Theme] > 0,
      helpDelay: chosen[Setting.HelpDelay] as ReleasedSettings['helpDelay'],
      language: LANGUAGES.find((known) => known === language),
      isHandheld: isHandheld === true,
    },
  };
}
