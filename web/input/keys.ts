import type { Switch } from '../../simulator/script/script.ts';
import type { Session } from '../session.ts';
import type { Controls } from './controls.ts';

const NAMED: Record<string, Switch | undefined> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Enter: 'fire',
  ' ': 'fire',
};

/** By place and not by letter, so that they are ZQSD on a French keyboard, and work on a Greek one. */
const PLACED: Record<string, Switch | undefined> = {
  KeyW: 'up',
  KeyS: 'down',
  KeyA: 'left',
  KeyD: 'right',
  KeyK: 'up',
  KeyJ: 'down',
  KeyH: 'left',
  KeyL: 'right',
};

const switchOf = ({ key, code }: KeyboardEvent): Switch | undefined => NAMED[key] ?? PLACED[code];

/** The key with that letter on it, or in its place on a keyboard with another alphabet. */
function isLetter({ key, code }: KeyboardEvent, letter: string): boolean {
  return /^[a-z]$/i.test(key) ? key.toUpperCase() === letter : code === `Key${letter}`;
}

export function watchKeys(controls: Controls, session: Session): void {
  addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'Tab') document.documentElement.classList.add('by-keys');
    // Sheets and dialogs are ordinary pages, whose keys the browser knows best.
    if (session.sheet || document.querySelector('dialog[open]')) return;
    if (event.key === 'Escape') return controls.back();
    if (document.activeElement?.matches('input, select, textarea')) return;
    const name = switchOf(event);
    if (!name) {
      if (isLetter(event, 'N')) document.getElementById('around')?.click();
      if (isLetter(event, 'V') && !event.repeat) session.chooseLook(!session.isHandheld);
      return;
    }
    event.preventDefault();
    controls.press(name, event.repeat);
  });
  addEventListener('keyup', (event) => {
    const name = switchOf(event);
    if (name) controls.release(name);
  });
  addEventListener('pointerdown', () => document.documentElement.classList.remove('by-keys'));
  // The key's release goes to the other window.
  addEventListener('blur', () => session.handheld?.releaseAll());
}
