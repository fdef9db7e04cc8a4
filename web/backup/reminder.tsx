/** Tells the grown-up that this browser may erase games of which there is no backup. */
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Session } from '../session.ts';
import { installOffer, useMayBeErased } from '../storage/lasting.ts';
import { Icon } from '../views/icon.tsx';
import './backup.css';
import { saveBackup } from './save.ts';
import { backupWords } from './words.ts';

/** On home it can be closed for good. Under Grown-ups it is there whenever there is something to lose. */
export function Reminder({ session: { store, language, screen } }: { session: Session }): VNode | null {
  const t = backupWords(language);
  const mayBeErased = useMayBeErased();
  const [hasUnsaved, setHasUnsaved] = useState(false);
  const { backedUpAt = -1 } = store.settings;
  useEffect(() => {
    if (!mayBeErased) return;
    store.journal().then(
      ({ entries }) => setHasUnsaved(entries.some(({ at, restored }) => at > backedUpAt && !restored)),
      () => undefined,
    );
  }, [mayBeErased, backedUpAt]);
  if (!hasUnsaved) return null;
  return (
    <section class="notice note reminder" aria-label={t('heading')}>
      <p>
        {t('mayErase')} {'standalone' in navigator && t('safari')}
      </p>
      <div class="row">
        <button onClick={() => void saveBackup(store)}>{t('save')}</button>
        {installOffer && (
          <button onClick={() => installOffer?.prompt().catch(() => undefined)}>{t('homeScreen')}</button>
        )}
        {screen === 'home' && (
          <button
            class="round"
            aria-label={t('close')}
            onClick={() => store.saveSettings({ knowsOfErasing: true })}
          >
            <Icon name="close" />
          </button>
        )}
      </div>
    </section>
  );
}
