import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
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

export function CloseDialog(): VNode {
  const t = useWords();
  return (
    <button type="button" onClick={({ currentTarget }) => currentTarget.closest('dialog')!.close()}>
      {t('close')}
    </button>
  );
}

export interface Question {
  question: string;
  note?: string;
  onYes: () => unknown;
}

interface ConfirmProps extends Question {
  /** It is called after either answer. */
  onClose: () => void;
  /** Names for the two answers that say more than yes and no. */
  answers?: [yes: string, no: string];
  /** Choices that go with the answer, and whether they rule out a yes for now. */
  children?: ComponentChildren;
  isIncomplete?: boolean;
}

/** The focus starts on No, so that a key that is pressed twice loses nothing. */
export function Confirm({ question, note, onYes, onClose, ...more }: ConfirmProps): VNode {
  const t = useWords();
  const { answers: [yes, no] = [t('yes'), t('no')], children, isIncomplete } = more;
  // A child who does not read knows a plain yes and no by their colours.
  const [yesLook, noLook] = more.answers ? ['', 'primary'] : ['bright mint', 'bright coral'];
  const answer = (event: MouseEvent, isYes: boolean): void => {
    (event.target as Element).closest('dialog')!.close();
    if (isYes) onYes();
  };
  return (
    <Dialog heading={question} onClose={onClose}>
      {note && <p class="note">{note}</p>}
      {children}
      <div class="pair">
        <button class={yesLook} disabled={isIncomplete} onClick={(event) => answer(event, true)}>
          {yes}
        </button>
        <button class={noLook} autofocus onClick={(event) => answer(event, false)}>
          {no}
        </button>
      </div>
    </Dialog>
  );
}

/** A button that erases, and asks first. */
export function EraseButton({ question, note, onYes }: Question): VNode {
  const t = useWords();
  const [isAsking, setAsking] = useState(false);
  const answers: [string, string] = [t('yesErase'), t('keep')];
  return (
    <>
      <button onClick={() => setAsking(true)}>{question}</button>
      {isAsking && <Confirm {...{ question, note, onYes, answers }} onClose={() => setAsking(false)} />}
    </>
  );
}
