import type { Bytes } from '../../engine/bytes.ts';
import { gameKey } from '../keys.ts';
import { liveEntries, load } from '../log.ts';
import { currentPlayer } from '../players.ts';
import { logOf, openLog } from './log-in-memory.ts';

function currentGameKey(log: Bytes): number {
  return gameKey({ player: currentPlayer(openLog(log)) });
}

/** Of the player that the device is set to. */
export function hasUnfinishedGame(log: Bytes): boolean {
  return load(openLog(log), currentGameKey(log)) !== '';
}

export function withoutUnfinishedGame(log: Bytes): Bytes {
  const dropped = currentGameKey(log);
  return logOf(liveEntries(openLog(log)).filter(({ key }) => key !== dropped));
}
