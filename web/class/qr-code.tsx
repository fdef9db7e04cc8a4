import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { encode } from 'uqr';
import { CloseDialog } from '../views/confirm.tsx';
import './class.css';

/** The white margin that the standard asks for. */
const BORDER = 4;
const PIXELS_A_SQUARE = 10;

/** On a canvas, because dark-mode extensions recolour an SVG until no camera can read it. */
export function QrCode({ text, label }: { text: string; label: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    // The least error correction gives the largest squares, which is what survives a blur.
    const { data, size } = encode(text, { ecc: 'L', boostEcc: true, border: BORDER });
    canvas.current!.width = canvas.current!.height = size * PIXELS_A_SQUARE;
    const context = canvas.current!.getContext('2d')!;
    context.scale(PIXELS_A_SQUARE, PIXELS_A_SQUARE);
    context.fillStyle = '#fff';
    context.fillRect(0, 0, size, size);
    context.fillStyle = '#000';
    data.forEach((row, y) => row.forEach((isDark, x) => isDark && context.fillRect(x, y, 1, 1)));
  }, [text]);
  return <canvas ref={canvas} class="qr-code" role="img" aria-label={label} />;
}

interface WholeScreenProps {
  caption: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A code that fills the screen, and hides all else. */
export function WholeScreen({ caption, onClose, children }: WholeScreenProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current!.showModal(), []);
  return (
    <dialog class="qr-screen" ref={dialog} aria-label={caption} onClose={onClose}>
      {children}
      <div class="stack">
        <p translate={false}>{caption}</p>
        <CloseDialog />
      </div>
    </dialog>
  );
}
