import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Child } from '../../shared/journal/journal.ts';
import type { Session } from '../session.ts';
import { newId } from '../storage/store.ts';
import { Dialog } from '../views/confirm.tsx';
import { PICTURES, Picture } from '../views/player.tsx';
import { useMenuWords } from './words.ts';

const LONGEST_NAME = 40;

interface FormProps {
  session: Session;
  /** None for a new player. */
  child?: Child;
  onClose: () => void;
  onSaved?: (id: string) => void;
}

export function PlayerForm({ session: { store }, child, onClose, onSaved }: FormProps): VNode {
  const t = useMenuWords();
  const others = store.children.filter(({ id }) => id !== child?.id);
  const unused = PICTURES.findIndex((_, place) => place && !others.some((other) => other.picture === place));
  const [id] = useState(child?.id ?? newId());
  const [picture, setPicture] = useState(child?.picture ?? Math.max(0, unused));
  const [typed, setTyped] = useState(child?.name ?? '');
  const name = typed.replace(/\s+/g, ' ').trim();
  const isTaken =
    name && others.some((other) => other.id !== id && other.name.toLowerCase() === name.toLowerCase());
  const save = (event: Event): void => {
    // Someone who plays alone needs no name.
    if (isTaken || (!name && (!child || child.name))) return event.preventDefault();
    store.saveChild(id, { name, picture });
    onSaved?.(id);
  };
  return (
    <Dialog heading={child ? t('edit') : t('newPlayer')} onClose={onClose}>
      <form method="dialog" class="stack" onSubmit={save}>
        <label class="field">
          {t('name')}
          <input
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
            required={!child || Boolean(child.name)}
            maxLength={LONGEST_NAME}
            autocomplete="off"
            autocapitalize="words"
            autofocus
          />
        </label>
        {isTaken && (
          <p class="note warning" role="alert">
            {t('nameTaken', { name })}
          </p>
        )}
        <div class="pair">
          <button class="primary">{t(child ? 'save' : 'add')}</button>
          <button type="button" onClick={({ currentTarget }) => currentTarget.closest('dialog')!.close()}>
            {t('close')}
          </button>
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
