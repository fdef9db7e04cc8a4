import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { guardNewScreen } from '../input/double-taps.ts';
import { useWords } from '../words.ts';

interface DialogProps {
  heading: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ heading, onClose, children }: DialogProps): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    ref.current!.showModal();
    // The focus is on a button at the bottom, and a small screen should show the top.
    ref.current!.scrollTo(0, 0);
    guardNewScreen();
    return guardNewScreen;
  }, []);
  return (
    <dialog class="dialog" ref={ref} aria-labelledby="dialog-heading" onClose={onClose}>
      <h2 id="dialog-heading">{heading}</h2>
      {children}
    </dialog>
  );
}

export interface Question {
  question: string;
  note?: string;
  onYes: () => unknown;
}

/** The focus starts on No, so that a key that is pressed twice loses nothing. */
export function Confirm({ question, note, onYes, onClose }: Question & { onClose: () => void }): VNode {
  const t = useWords();
  const answer = (event: MouseEvent, isYes: boolean): void => {
    (event.target as Element).closest('dialog')!.close();
    if (isYes) onYes();
  };
  return (
    <Dialog heading={question} onClose={onClose}>
      {note && <p>{note}</p>}
      <div class="pair">
        <button class="bright mint" onClick={(event) => answer(event, true)}>
          {t('yes')}
        </button>
        <button class="bright coral" autofocus onClick={(event) => answer(event, false)}>
          {t('no')}
        </button>
      </div>
    </Dialog>
  );
}
