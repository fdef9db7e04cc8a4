/** Where a child types a number, for a door and for the tables check. */
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Input, takeStick } from '../input/controls.ts';
import { moveFocus } from '../input/focus.ts';
import { useWords } from '../words.ts';
import './answer-box.css';
import { Icon } from './icon.tsx';

const DIGITS = '1234567890';
/** The largest number in any maze is 1000. */
const MOST_DIGITS = 4;

export interface Answer {
  value: number;
  /** A digit was picked out with a gamepad or the arrow keys, so the time that it took says nothing of recall. */
  isByGamepad: boolean;
}

interface AnswerBoxProps {
  /** Such as "7 × 8". It stands before the box, and a screen reader says it as the box gets the focus. */
  question: string;
  /** Called at Enter, unless the box is empty. The box then empties itself. */
  onAnswer: (answer: Answer) => void;
  /** Called at each change, with what Enter would give by then. */
  onChange?: (answer: Answer | undefined) => void;
}

/** It takes the focus as it appears, so give it a new `key` for each question. */
export function AnswerBox({ question, onAnswer, onChange }: AnswerBoxProps): VNode {
  const t = useWords();
  const field = useRef<HTMLInputElement>(null);
  // Quick fingers can type twice before the box is drawn again, so the digits are kept outside its state.
  const [typed] = useState({ digits: '', isByGamepad: false });
  const answer = (): Answer | undefined =>
    typed.digits ? { value: Number(typed.digits), isByGamepad: typed.isByGamepad } : undefined;
  const write = (text: string): void => {
    field.current!.value = typed.digits = text.replace(/\D/g, '').slice(0, MOST_DIGITS);
    onChange?.(answer());
  };
  const submit = (): void => {
    const given = answer();
    if (!given) return;
    field.current!.value = typed.digits = '';
    typed.isByGamepad = false;
    onAnswer(given);
  };
  const steer = (name: Input): void => {
    if (name === 'fire') return submit();
    typed.isByGamepad ||= document.activeElement !== field.current;
    moveFocus(name, field.current!.closest('[role=group]') ?? document.body);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog[open]')) return;
    // A French keyboard's top row gives its digits only with Shift.
    const digit = /^\d$/.exec(event.key)?.[0] ?? /^Digit(\d)$/.exec(event.code)?.[1];
    const isOnControl = document.activeElement?.matches('button, a, select, summary');
    if (digit || event.key === 'Backspace') {
      field.current!.focus({ preventScroll: true });
      const { selectionStart, selectionEnd } = field.current!;
      const kept = selectionStart === selectionEnd ? typed.digits : '';
      if (!digit || !event.repeat) write(digit ? kept + digit : kept.slice(0, -1));
    } else if (event.key === 'Enter' && !isOnControl) submit();
    else if (event.key.startsWith('Arrow')) {
      document.documentElement.classList.add('by-keys');
      steer(event.key.slice('Arrow'.length).toLowerCase() as Input);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  };
  const latest = useRef({ onKey, steer });
  latest.current = { onKey, steer };
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => latest.current.onKey(event);
    const letGo = takeStick({ press: (name) => latest.current.steer(name) });
    field.current!.focus({ preventScroll: true });
    addEventListener('keydown', listener, true);
    return () => {
      removeEventListener('keydown', listener, true);
      letGo();
    };
  }, []);
  const pressDigit = (digit: string, { isTrusted }: MouseEvent): void => {
    // The page itself clicks for a gamepad's button.
    typed.isByGamepad ||= !isTrusted && document.documentElement.classList.contains('by-keys');
    write(typed.digits + digit);
  };
  return (
    <div class="answer-box">
      <p>
        <span id="question">{question}</span>
        <span aria-hidden="true">=</span>
        <input
          ref={field}
          aria-label={t('answer')}
          aria-describedby="question"
          inputMode="none"
          autocomplete="off"
          onInput={(event) => write(event.currentTarget.value)}
        />
      </p>
      {/* A tap on the keypad leaves the focus in the box, where Enter still gives the answer. */}
      <div class="keypad" onMouseDown={(event) => event.preventDefault()}>
        {Array.from(DIGITS, (digit) => (
          <button key={digit} onClick={(event) => pressDigit(digit, event)}>
            {digit}
          </button>
        ))}
        <button aria-label={t('rubOut')} onClick={() => write(typed.digits.slice(0, -1))}>
          <Icon name="erase" />
        </button>
        <button class="primary" aria-label={t('enterAnswer')} onClick={submit}>
          <Icon name="tick" />
        </button>
      </div>
    </div>
  );
}
