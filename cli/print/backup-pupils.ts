/** Reads `print --for`, and gives each player their own tricky sums. */
import type { Pupil } from '../../paper/pack.ts';
import { trickyPupils, trickyWish } from '../../paper/tricky-pupils.ts';
import type { Typeface } from '../../paper/typeface.ts';
import { Failure } from '../../shared/text/errors.ts';
import { readClass } from '../class-backups.ts';

export async function backupPupils(paths: string[], typeface: Typeface): Promise<Pupil[]> {
  const players = await readClass(paths);
  if (!players.length) throw new Failure('Nobody has played in these backups. Use --class for a first pack.');
  for (const player of players)
    if (!trickyWish(player))
      console.error(`${player.label} has no tricky sums yet, and gets ${player.next}.`);
  return trickyPupils(players, typeface);
}
