import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { encode } from 'uqr';
import { useWords } from '../words.ts';
import './class.css';

/** The white margin that the standard asks for. */
const BORDER = 4;

export interface Drawn {
  size: number;
  path: string;
}

/** The least error correction gives the largest squares, which is what survives a blur. */
export function drawQr(text: string): Drawn {
  const { data, size } = encode(text, { ecc: 'L', boostEcc: true, border: BORDER });
  const rows = data.map((row, y) =>
    row
      .map(Number)
      .join('')
      .replace(/0+|1+/g, (run, x: number) =>
        run[0] === '1' ? `M${x} ${y}h${run.length}v1h-${run.length}z` : '',
      ),
  );
  return { size, path: rows.join('') };
}

export function QrPicture({ drawn: { size, path }, label }: { drawn: Drawn; label: string }): VNode {
  return (
    <svg class="qr-code" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`}>
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}

export function QrCode({ text, label }: { text: string; label: string }): VNode {
  return <QrPicture drawn={useMemo(() => drawQr(text), [text])} label={label} />;
}

interface WholeScreenProps {
  caption: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A code that fills the screen, and hides all else. */
export function WholeScreen({ caption, onClose, children }: WholeScreenProps): VNode {
  const t = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current!.showModal(), []);
  return (
    <dialog class="qr-screen" ref={dialog} aria-label={caption} onClose={onClose}>
      {children}
      <div class="stack">
        <p translate={false}>{caption}</p>
        <button onClick={() => dialog.current!.close()}>{t('close')}</button>
      </div>
    </dialog>
  );
}
