import { encodeJournal } from '../../shared/journal/backup-format.ts';
import { isoDate } from '../../shared/text/dates.ts';
import { today } from '../daily.ts';
import { download } from '../download.ts';
import type { Store } from '../storage/store.ts';

/** Saves nothing if the games cannot be read, which the page then says, since a backup without them would mislead. */
export async function saveBackup(store: Store): Promise<void> {
  const journal = await store.journal().catch(() => undefined);
  if (!journal) return;
  download(`number-maze-${isoDate(today())}.json`, encodeJournal(journal), 'application/json');
  const backedUpAt = journal.entries.reduce((latest, { at }) => Math.max(latest, at), Date.now());
  store.saveSettings({ backedUpAt, knowsOfErasing: true });
}
