import { firstChoice, moveFocus } from './focus.ts';

export type Direction = 'up' | 'down' | 'left' | 'right';
export type Input = Direction | 'fire';

/** What a screen does with the keys and the gamepad, if it is not a menu. */
export interface Stick {
  press(name: Input, isRepeat: boolean): void;
  release?(name?: Input): void;
}

/** The last to take the stick has it, as a door's keypad does over the maze. */
let takers: Stick[] = [];

/** Gives the way to let go again. */
export function takeStick(taker: Stick): () => void {
  takers.push(taker);
  return () => void (takers = takers.filter((other) => other !== taker));
}

/** From a key or a gamepad: to the maze in play, and to the focus elsewhere. */
export function press(name: Input, isRepeat = false): void {
  const focused = document.activeElement as HTMLElement;
  const control = focused.closest<HTMLElement>('button, a[href], input[type], summary');
  const stick = takers.at(-1);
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
  takers.at(-1)?.release?.(name);
}

/** Escape, or a gamepad's second button. */
export function back(): void {
  const dialog = document.querySelector<HTMLDialogElement>('dialog[open]');
  if (dialog) dialog.close();
  // A door's question comes after the Pause button, and closes first.
  else [...document.querySelectorAll<HTMLElement>('[data-back]')].at(-1)?.click();
}
