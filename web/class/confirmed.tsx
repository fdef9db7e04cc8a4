import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { guardNewScreen } from '../input/double-taps.ts';

interface Props {
  words: [button: string, warning: string, no: string, yes: string];
  onYes: () => Promise<void>;
}

/** A button that erases, and asks first. */
export function Confirmed({ words: [button, warning, no, yes], onYes }: Props): VNode {
  const [isAsking, setAsking] = useState(false);
  const safe = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (isAsking) guardNewScreen();
    safe.current?.focus();
  }, [isAsking]);
  if (!isAsking) return <button onClick={() => setAsking(true)}>{button}</button>;
  return (
    <div class="note warning row" role="alertdialog" aria-label={button}>
      {warning}
      <button ref={safe} onClick={() => setAsking(false)}>
        {no}
      </button>
      <button onClick={() => void onYes().finally(() => setAsking(false))}>{yes}</button>
    </div>
  );
}
