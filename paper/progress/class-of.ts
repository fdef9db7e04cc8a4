import { playersIn } from '../../shared/backups/log-players.ts';
import { type Backup, type Repeat, distinctBackups } from './distinct-backups.ts';
import { type Pupil, pupilsOf } from './pupils.ts';

export const MOST_BACKUPS = 1000;

/** Everyone who played in these backups, and the backups that were not counted a second time. */
export function classOf(backups: Backup[]): { pupils: Pupil[]; repeats: Repeat[] } {
  const { distinct, repeats } = distinctBackups(backups);
  return { pupils: pupilsOf(distinct.map(({ name, log }) => ({ name, players: playersIn(log) }))), repeats };
}
