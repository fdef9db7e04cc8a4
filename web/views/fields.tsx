/** The controls of the pages for grown-ups, each with its label. */
import type { ComponentChildren, Ref, VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { LANGUAGES, LANGUAGE_NAMES } from '../../words/languages.ts';

export interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export function options(choices: (readonly [value: string, text: string])[]): VNode[] {
  return choices.map(([value, text]) => (
    <option key={value} value={value}>
      {text}
    </option>
  ));
}

export function languageOptions(): VNode[] {
  return LANGUAGES.map((language) => (
    <option key={language} value={language} lang={language}>
      {LANGUAGE_NAMES[language]}
    </option>
  ));
}

export function Select<Value extends string>(
  props: FieldProps<Value> & { disabled?: boolean; children: ComponentChildren },
): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        value={props.value}
        disabled={props.disabled}
        onChange={(event) => props.onChange(event.currentTarget.value as Value)}
      >
        {props.children}
      </select>
    </div>
  );
}

type InputProps = FieldProps<string> &
  (
    | { type: 'date' }
    | { type?: 'text'; inputMode?: 'numeric' | 'url'; maxLength?: number; placeholder?: string }
  );

export function Input({ label, onChange, ...input }: InputProps): VNode {
  return (
    <label class="field">
      {label}
      <input autocomplete="off" {...input} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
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
  onFiles: (files: File[]) => void;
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
