import { merge } from '../../shared/journal/merge.ts';
import { migrate } from '../../shared/journal/migration.ts';
import { dayWithCode } from '../daily.ts';
import { HELP_SECONDS } from './settings.ts';
import type { Store } from './store.ts';

/** Its ids come from the content, so a crash half way, or two tabs at once, come to the same. */
export async function migrateInto(store: Store): Promise<void> {
  const { journal, settings } = migrate((key) => localStorage.getItem(key), Date.now(), dayWithCode);
  const { language, isMuted, isHighContrast, isHandheld, helpDelay } = settings;
  await store.update((here) => merge(here, journal));
  const released = {
    language,
    isMuted,
    isHighContrast,
    isHandheld,
    helpAfterSeconds: HELP_SECONDS[helpDelay],
  };
  store.saveSettings({ ...released, ...store.settings, isMigrated: true });
}
