/** The controls of the pages for grown-ups, each with its label. */
import type { ComponentChildren, InputHTMLAttributes, Ref, VNode, TextareaHTMLAttributes } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { type Language, LANGUAGES, LANGUAGE_NAMES } from '../../words/languages.ts';

export interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export type Labelled<Value> = readonly [value: Value, text: string];

export function options(choices: Labelled<string | number>[]): VNode[] {
  return choices.map(([value, text]) => (
    <option key={value} value={value}>
      {text}
    </option>
  ));
}

interface SelectProps<Value> extends FieldProps<Value> {
  choices?: Labelled<Value>[];
  /** Options that come after the choices, such as those in groups. */
  children?: ComponentChildren;
  disabled?: boolean;
  /** The label stands above, unless it is to stand in a row or be unseen. */
  look?: 'row' | 'bare';
}

export function Select<Value extends string | number>(props: SelectProps<Value>): VNode {
  const { label, value, choices = [], children, disabled, look = 'field', onChange } = props;
  const id = useId();
  const choose = (text: string): void => onChange((typeof value === 'number' ? +text : text) as Value);
  const naming = look === 'bare' ? { 'aria-label': label } : { id };
  const select = (
    <select {...{ ...naming, value, disabled }} onChange={(event) => choose(event.currentTarget.value)}>
      {options(choices)}
      {children}
    </select>
  );
  return look === 'bare' ? (
    select
  ) : (
    <div class={look}>
      <label for={id}>{label}</label>
      {select}
    </div>
  );
}

export function LanguageSelect(props: SelectProps<Language>): VNode {
  return (
    <Select {...props}>
      {LANGUAGES.map((language) => (
        <option key={language} value={language} lang={language}>
          {LANGUAGE_NAMES[language]}
        </option>
      ))}
    </Select>
  );
}

type InputProps = FieldProps<string> &
  Pick<InputHTMLAttributes, 'inputMode' | 'maxLength' | 'placeholder' | 'required'> &
  ({ type: 'date' } | { type?: 'text' });

export function Input({ label, onChange, ...input }: InputProps): VNode {
  return (
    <label class="field">
      {label}
      <input
        autocomplete="off"
        spellcheck={false}
        {...input}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

type TextBoxProps = FieldProps<string> & Omit<TextareaHTMLAttributes, keyof FieldProps<string>>;

/** It has no spelling checker, which may send what it checks to a server. */
export function TextBox({ label, onChange, ...box }: TextBoxProps): VNode {
  const id = useId();
  const quiet = { spellcheck: false, autocomplete: 'off', autocapitalize: 'off' } as const;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea id={id} {...quiet} {...box} onInput={(event) => onChange(event.currentTarget.value)} />
    </div>
  );
}

interface CheckProps {
  label: string;
  isOn: boolean;
  disabled?: boolean;
  onChange: (isOn: boolean) => void;
}

export function Check({ label, isOn, disabled, onChange }: CheckProps): VNode {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={isOn}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

interface FileProps {
  onFiles: (files: File[]) => unknown;
  multiple?: boolean;
  /** The ending of the files to offer. */
  accept?: string;
  isBusy?: boolean;
  buttonRef?: Ref<HTMLButtonElement>;
  children: ComponentChildren;
}

/** A button, as the browser's own file control speaks the browser's language and not the page's. */
export function FileButton({ onFiles, multiple, accept, isBusy, buttonRef, children }: FileProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  const chosen = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    if (currentTarget.files?.length) onFiles(Array.from(currentTarget.files));
    // The same file, once put right, can then be chosen again.
    currentTarget.value = '';
  };
  return (
    <>
      <button ref={buttonRef} aria-disabled={isBusy} onClick={() => isBusy || input.current?.click()}>
        {children}
      </button>
      <input ref={input} type="file" hidden multiple={multiple} accept={accept} onChange={chosen} />
    </>
  );
}

/** Always in the page, so that a screen reader says what comes into it. */
export function Notes({ lines, isProblem }: { lines: (string | undefined)[]; isProblem?: boolean }): VNode {
  const text = lines.filter(Boolean).join('\n');
  return (
    <p role={isProblem ? 'alert' : 'status'} class={!text ? 'unseen' : isProblem ? 'note warning' : 'note'}>
      {text}
    </p>
  );
}

/** What is seldom needed. */
export function Fold({ summary, children }: { summary: string; children: ComponentChildren }): VNode {
  return (
    <details class="aside">
      <summary>{summary}</summary>
      {children}
    </details>
  );
}
