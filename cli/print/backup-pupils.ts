/** Reads `print --for`, and gives each player their own tricky sums. */
import { labelledForPrint } from '../../paper/report/labels.ts';
import type { Typeface } from '../../paper/typeface.ts';
import type { Recipient } from '../../shared/packs/plan.ts';
import { trickyRecipients, trickyWork } from '../../shared/packs/tricky.ts';
import { Failure } from '../../shared/text/errors.ts';
import { readClass } from '../class-backups.ts';

export async function backupPupils(paths: string[], typeface: Typeface): Promise<Recipient[]> {
  const players = await readClass(paths);
  if (!players.length) throw new Failure('Nobody has played in these backups. Use --class for a first pack.');
  for (const player of players)
    if (!trickyWork(player))
      console.error(`${player.label} has no tricky sums yet, and gets ${player.next}.`);
  return trickyRecipients(labelledForPrint(players, typeface));
}
