import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CODE_ALPHABET } from '../../shared/engine/code.ts';
import type { SpellerDescription } from '../../simulator/device/description.ts';
import { tapsToSpell } from '../../simulator/device/steering.ts';
import type { Handheld } from '../host/handheld.ts';
import { codeProblem, tidyCode } from '../links.ts';
import { type Notice, useWords } from '../words.ts';
import { Icon } from './icon.tsx';

/** A code or initials: typed, pasted, or picked from buttons with a finger or a gamepad. */
export function Speller({ screen, handheld }: { screen: SpellerDescription; handheld: Handheld }): VNode {
  const t = useWords();
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<Notice>();
  const isCode = screen.alphabet === CODE_ALPHABET;
  const letters = screen.alphabet.match(/[\p{L}\d]/gu) ?? [];
  const change = (changed: string): void => {
    setText(isCode ? changed : changed.slice(0, screen.length));
    setProblem(undefined);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    // The handheld has no accented initials.
    const typed = isCode
      ? tidyCode(text)
      : text
          .normalize('NFD')
          .replace(/[\p{M}\s.]/gu, '')
          .toUpperCase();
    const isSpellable = typed.split('').every((letter) => screen.alphabet.includes(letter));
    const strange: Notice = { key: 'badLetters', gaps: { letters: letters.join(' ') } };
    const found = isCode ? codeProblem(typed) : isSpellable ? undefined : strange;
    setProblem(found);
    if (!found) handheld.steer(() => tapsToSpell(screen, isCode ? typed : typed.padEnd(screen.length)));
  };
  return (
    <form class="speller" onSubmit={submit}>
      <input
        data-first
        aria-labelledby="heading"
        aria-invalid={Boolean(problem)}
        placeholder={'·'.repeat(screen.length)}
        autocapitalize="characters"
        autocomplete="off"
        spellcheck={false}
        value={text}
        onInput={(event) => change(event.currentTarget.value)}
      />
      {problem && (
        <p class="note warning" role="alert">
          {t(problem.key, problem.gaps)}
        </p>
      )}
      <div class="pair">
        <button
          type="button"
          data-back
          onClick={() => handheld.steer(() => Array(screen.place + 1).fill('left'))}
        >
          {t('back')}
        </button>
        <button class="primary">{t(isCode ? 'play' : 'done')}</button>
      </div>
      <div class="letters">
        {letters.map((letter) => (
          <button type="button" key={letter} onClick={() => change(text + letter)}>
            {letter}
          </button>
        ))}
        <button type="button" aria-label={t('erase')} onClick={() => change(text.slice(0, -1))}>
          <Icon name="erase" />
        </button>
      </div>
    </form>
  );
}
