import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../session.ts';
import { isAllKept } from '../storage/shelf.ts';
import { later } from '../tutor/later.ts';
import { useWords } from '../words.ts';
import { Icon } from './icon.tsx';

/** A child's first few games are soon played again, so home keeps quiet until there are more. */
const GAMES_WORTH_KEEPING = 3;

const useReminder = later(() => import('../backup/reminder.tsx'));

/** A class's tablet is not told on home, as its games go to the teacher, and no grown-up is looking. */
function mayRemind({ screen, store, child }: Session): boolean {
  if (screen === 'grown-ups') return store.children.length > 0;
  if (screen !== 'home' || !child || child.inClass || store.settings.knowsOfErasing) return false;
  const entries = store.entries(child.id) ?? [];
  return entries.length >= GAMES_WORTH_KEEPING || entries.some(({ type }) => type === 'log');
}

export function Notices({ session, update }: { session: Session; update?: () => void }): VNode {
  const t = useWords();
  const [knowsUnsaved, setKnowsUnsaved] = useState(false);
  const { notice, screen } = session;
  const reminder = useReminder(mayRemind(session));
  const warning = (text: string, onClose: () => void): VNode => (
    <div class="notice note warning">
      <p role="alert">{text}</p>
      <button class="round" aria-label={t('close')} onClick={onClose}>
        <Icon name="close" />
      </button>
    </div>
  );
  // A new notice would move the maze from under a finger.
  const isCalm = !['maze', 'check', 'together'].includes(screen);
  return (
    <header>
      {notice && warning(t(notice.key, notice.gaps), () => session.tell(undefined))}
      {!isAllKept && !knowsUnsaved && warning(t('notSaved'), () => setKnowsUnsaved(true))}
      {session.store.isUnreadable && isCalm && (
        <p class="notice note warning" role="alert">
          {t('gamesUnreadable')}
        </p>
      )}
      {update && isCalm && (
        <div class="notice note good">
          <p role="alert">{t('updateReady')}</p>
          <button class="primary" onClick={update}>
            {t('update')}
          </button>
        </div>
      )}
      {reminder && mayRemind(session) && <reminder.Reminder key={screen} session={session} />}
    </header>
  );
}
