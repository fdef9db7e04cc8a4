import type { Bytes } from '../../shared/engine/bytes.ts';
import { logOf, openLog } from '../../shared/backups/log-in-memory.ts';
import { hasUnfinishedGame } from '../../shared/backups/unfinished-game.ts';
import { currentPlayer, gamesIn, profileOf } from '../../shared/saves/players.ts';
import { Setting, loadSettings } from '../../shared/saves/settings.ts';

/** What the page needs to know of the device's log, for whoever is playing. */
export interface LogFacts {
  isHighContrast: boolean;
  isNewcomer: boolean;
  hasUnfinishedGame: boolean;
}

export function factsOf(log: Bytes = logOf([])): LogFacts {
  const saves = openLog(log);
  return {
    isHighContrast: loadSettings(saves)[Setting.Theme] > 0,
    isNewcomer: !gamesIn(profileOf(saves, currentPlayer(saves))),
    hasUnfinishedGame: hasUnfinishedGame(log),
  };
}
