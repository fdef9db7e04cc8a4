import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../session.ts';
import { isAllKept } from '../storage/shelf.ts';
import { useWords } from '../words.ts';
import { Icon } from './icon.tsx';

export function Notices({ session, update }: { session: Session; update?: () => void }): VNode {
  const t = useWords();
  const [knowsUnsaved, setKnowsUnsaved] = useState(false);
  const { notice } = session;
  const warning = (text: string, onClose: () => void): VNode => (
    <div class="notice note warning">
      <p role="alert">{text}</p>
      <button class="round" aria-label={t('close')} onClick={onClose}>
        <Icon name="close" />
      </button>
    </div>
  );
  // It would move the maze from under a finger.
  const canOfferUpdate = update && session.screen !== 'maze';
  return (
    <header>
      {notice && warning(t(notice.key, notice.gaps), () => session.tell(undefined))}
      {!isAllKept && !knowsUnsaved && warning(t('notSaved'), () => setKnowsUnsaved(true))}
      {session.store.isUnreadable && session.screen !== 'maze' && (
        <p class="notice note warning" role="alert">
          {t('gamesUnreadable')}
        </p>
      )}
      {canOfferUpdate && (
        <div class="notice note good">
          <p role="alert">{t('updateReady')}</p>
          <button class="primary" onClick={update}>
            {t('update')}
          </button>
        </div>
      )}
    </header>
  );
}
