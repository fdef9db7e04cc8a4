import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useId, useRef } from 'preact/hooks';

interface Props {
  text: string;
  yes: string;
  no: string;
  onAnswer: (isYes: boolean) => void;
  /** Choices that go with the answer, and whether they rule out a yes for now. */
  children?: ComponentChildren;
  isIncomplete?: boolean;
}

/** Asks before something is erased. The focus starts on "no", and goes back afterwards. */
export function Question({ text, yes, no, onAnswer, children, isIncomplete }: Props): VNode {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  const answer = (isYes: boolean): void => {
    dialog.current?.close();
    onAnswer(isYes);
  };
  return (
    <dialog ref={dialog} class="install-question" aria-labelledby={id} onCancel={() => onAnswer(false)}>
      <div class="card">
        <p id={id}>{text}</p>
        {children}
        <div class="row">
          <button onClick={() => answer(false)}>{no}</button>
          <button class="primary" disabled={isIncomplete} onClick={() => answer(true)}>
            {yes}
          </button>
        </div>
      </div>
    </dialog>
  );
}
