import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { guardNewScreen } from '../input/double-taps.ts';
import { LanguageContext } from '../words.ts';
import { pupilWords } from './words.ts';

interface Props {
  label: string;
  warning: string;
  onYes: () => Promise<void>;
}

/** A button that erases, and asks first. */
export function Confirmed({ label, warning, onYes }: Props): VNode {
  const t = pupilWords(useContext(LanguageContext));
  const [isAsking, setAsking] = useState(false);
  const safe = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (isAsking) guardNewScreen();
    safe.current?.focus();
  }, [isAsking]);
  if (!isAsking) return <button onClick={() => setAsking(true)}>{label}</button>;
  return (
    <div class="note warning row" role="alertdialog" aria-label={label}>
      {warning}
      <button ref={safe} onClick={() => setAsking(false)}>
        {t('keep')}
      </button>
      <button onClick={() => void onYes().finally(() => setAsking(false))}>{t('erase')}</button>
    </div>
  );
}
