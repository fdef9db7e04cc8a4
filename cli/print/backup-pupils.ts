/** Reads `print --for`, and gives each player their own tricky sums. */
import { labelledForPrint } from '../../paper/report/labels.ts';
import type { Typeface } from '../../paper/typeface.ts';
import type { Recipient } from '../../shared/packs/plan.ts';
import { trickyRecipients } from '../../shared/packs/tricky.ts';
import { Failure } from '../../shared/text/errors.ts';
import { trickyOrder } from '../../shared/tutor/practice.ts';
import { readReport } from '../class-backups.ts';

export async function backupRecipients(paths: string[], typeface: Typeface): Promise<Recipient[]> {
  const { rows: players } = await readReport(paths);
  if (!players.length) throw new Failure('Nobody has played in these backups. Use --class for a first pack.');
  for (const player of players)
    if (!trickyOrder(player))
      console.error(`${player.label} has no tricky sums yet, and gets ${player.next}.`);
  return trickyRecipients(labelledForPrint(players, typeface));
}
