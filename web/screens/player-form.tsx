import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Child } from '../../shared/journal/journal.ts';
import type { Session } from '../session.ts';
import { newId } from '../storage/store.ts';
import { CloseDialog, Dialog } from '../views/confirm.tsx';
import { Input } from '../views/fields.tsx';
import { PICTURES, Picture } from '../views/player.tsx';
import { useMenuWords } from './words.ts';

const NAME_BOX = { maxLength: 40, autocapitalize: 'words', autofocus: true } as const;

interface FormProps {
  session: Session;
  /** None for a new player. */
  child?: Child;
  onClose: () => void;
  /** The new player is the one who plays next. */
  playsNext?: boolean;
}

export default function PlayerForm({ session, child, onClose, playsNext }: FormProps): VNode {
  const { store } = session;
  const t = useMenuWords();
  const others = store.children.filter(({ id }) => id !== child?.id);
  const unused = PICTURES.findIndex((_, place) => place && !others.some((other) => other.picture === place));
  const [id] = useState(child?.id ?? newId());
  const [picture, setPicture] = useState(child?.picture ?? Math.max(0, unused));
  const [typed, setTyped] = useState(child?.name ?? '');
  const name = typed.replace(/\s+/g, ' ').trim();
  const isTaken =
    name && others.some((other) => other.id !== id && other.name.toLowerCase() === name.toLowerCase());
  // Someone who plays alone needs no name.
  const needsName = !child || Boolean(child.name);
  const save = (event: Event): void => {
    if (isTaken || (!name && needsName)) return event.preventDefault();
    store.saveChild(id, { name, picture });
    if (playsNext) session.choose(id);
  };
  return (
    <Dialog heading={child ? t('edit') : t('newPlayer')} onClose={onClose}>
      <form method="dialog" class="stack" onSubmit={save}>
        <Input label={t('name')} value={typed} onChange={setTyped} required={needsName} {...NAME_BOX} />
        {isTaken && (
          <p class="note warning" role="alert">
            {t('nameTaken', { name })}
          </p>
        )}
        <div class="pair">
          <button class="primary">{t(child ? 'save' : 'add')}</button>
          <CloseDialog />
        </div>
        <div class="letters" role="group" aria-label={t('picture')}>
          {PICTURES.map((sign, place) => (
            <button
              key={sign}
              type="button"
              aria-label={sign}
              aria-pressed={place === picture}
              onClick={() => setPicture(place)}
            >
              <Picture picture={place} />
            </button>
          ))}
        </div>
      </form>
    </Dialog>
  );
}
