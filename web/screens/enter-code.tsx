import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CODE_ALPHABET } from '../../shared/engine/code.ts';
import { tidyCode } from '../links.ts';
import type { PanelProps } from '../panel.ts';
import { Icon } from '../views/icon.tsx';
import { useMenuWords } from './words.ts';

/** The letters are buttons too, for a gamepad. */
export default function EnterCode({ session }: PanelProps): VNode {
  const t = useMenuWords();
  const [code, setCode] = useState('');
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current!.focus(), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    void session.start({ code: tidyCode(field.current!.value) });
  };
  return (
    <form class="card speller" onSubmit={submit}>
      <input
        ref={field}
        aria-label={t('code')}
        value={code}
        onInput={(event) => setCode(event.currentTarget.value)}
        required
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
      />
      <button class="primary">{t('play')}</button>
      <div class="letters">
        {Array.from(CODE_ALPHABET, (letter) => (
          <button key={letter} type="button" onClick={() => setCode(code + letter)}>
            {letter}
          </button>
        ))}
        <button type="button" aria-label={t('erase')} onClick={() => setCode(code.slice(0, -1))}>
          <Icon name="erase" />
        </button>
      </div>
    </form>
  );
}
