/** Where a child types a number, for a door and for the tables check. */
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { takeStick } from '../input/controls.ts';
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
  const isByGamepad = useRef(false);
  const answer = (): Answer | undefined =>
    field.current!.value
      ? { value: Number(field.current!.value), isByGamepad: isByGamepad.current }
      : undefined;
  // The digits live in the field alone, since quick fingers can type twice before the box is drawn again.
  const edit = (change: (digits: string) => string): void => {
    field.current!.value = change(field.current!.value).replace(/\D/g, '').slice(0, MOST_DIGITS);
    onChange?.(answer());
  };
  const submit = (): void => {
    const given = answer();
    [field.current!.value, isByGamepad.current] = ['', false];
    if (given) onAnswer(given);
  };
  const latest = useRef({ edit, submit });
  latest.current = { edit, submit };
  useLayoutEffect(() => {
    const input = field.current!;
    const onKey = (event: KeyboardEvent): void => {
      // A French keyboard's top row gives its digits only with Shift.
      const digit = /^\d$/.exec(event.key)?.[0] ?? /^Digit(\d)$/.exec(event.code)?.[1];
      if (event.ctrlKey || event.metaKey || !(digit || event.key === 'Backspace')) return;
      event.preventDefault();
      input.focus({ preventScroll: true });
      if (!digit || !event.repeat)
        latest.current.edit((digits) => (digit ? digits + digit : digits.slice(0, -1)));
    };
    const letGo = takeStick({
      press: (name) =>
        name === 'fire'
          ? latest.current.submit()
          : moveFocus(name, input.closest('[role=group]') ?? document.body),
    });
    input.focus({ preventScroll: true });
    addEventListener('keydown', onKey);
    return () => {
      removeEventListener('keydown', onKey);
      letGo();
    };
  }, []);
  const pressDigit = (digit: string): void => {
    // The page has this class from a press of a key or a gamepad until the next touch.
    isByGamepad.current ||= document.documentElement.classList.contains('by-keys');
    edit((digits) => digits + digit);
  };
  return (
    <div class="stack answer-box">
      <p>
        <span id="question">{question}</span>
        <span aria-hidden="true">=</span>
        <input
          ref={field}
          aria-label={t('answer')}
          aria-describedby="question"
          inputMode="none"
          autocomplete="off"
          onInput={() => edit((digits) => digits)}
        />
      </p>
      {/* A tap on the keypad leaves the focus in the box, where Enter still gives the answer. */}
      <div class="keypad" onMouseDown={(event) => event.preventDefault()}>
        {Array.from(DIGITS, (digit) => (
          <button key={digit} onClick={() => pressDigit(digit)}>
            {digit}
          </button>
        ))}
        <button aria-label={t('rubOut')} onClick={() => edit((digits) => digits.slice(0, -1))}>
          <Icon name="erase" />
        </button>
        <button class="primary" aria-label={t('enterAnswer')} onClick={submit}>
          <Icon name="tick" />
        </button>
      </div>
    </div>
  );
}
