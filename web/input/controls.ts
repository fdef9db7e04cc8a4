import { firstChoice, moveFocus } from './focus.ts';

export type Direction = 'up' | 'down' | 'left' | 'right';
export type Input = Direction | 'fire';

/** What a screen does with the keys and the gamepad, if it is not a menu. */
export interface Stick {
  press(name: Input, isRepeat: boolean): void;
  release?(name?: Input): void;
}

let stick: Stick | undefined;

/** Gives the way to let go again. */
export function takeStick(taker: Stick): () => void {
  stick = taker;
  return () => {
    if (stick === taker) stick = undefined;
  };
}

/** From a key or a gamepad: to the maze in play, and to the focus elsewhere. */
export function press(name: Input, isRepeat = false): void {
  const focused = document.activeElement as HTMLElement;
  const control = focused.closest<HTMLElement>('button, a[href], input, summary');
  const dialog = document.querySelector('dialog[open]');
  document.documentElement.classList.add('by-keys');
  if (name === 'fire' && focused instanceof HTMLSelectElement) {
    // A script cannot open its list.
    focused.selectedIndex = (focused.selectedIndex + 1) % focused.length;
    focused.dispatchEvent(new Event('change'));
  } else if (name === 'fire' && control) {
    if (!isRepeat) control.click();
  } else if (stick && !dialog) stick.press(name, isRepeat);
  else if (name !== 'fire') moveFocus(name, dialog ?? document.body);
  else if (!isRepeat) firstChoice()?.click();
}

/** With no name, all of them. */
export function release(name?: Input): void {
  stick?.release?.(name);
}

/** Escape, or a gamepad's second button. */
export function back(): void {
  const dialog = document.querySelector<HTMLDialogElement>('dialog[open]');
  if (dialog) dialog.close();
  else document.querySelector<HTMLElement>('[data-back]')?.click();
}
