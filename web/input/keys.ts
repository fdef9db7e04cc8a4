import { type Input, back, press, release } from './controls.ts';

const NAMED: Record<string, Input | undefined> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Enter: 'fire',
  ' ': 'fire',
};

/** By place and not by letter, so that they are ZQSD on a French keyboard, and work on a Greek one. */
const PLACED: Record<string, Input | undefined> = {
  KeyW: 'up',
  KeyS: 'down',
  KeyA: 'left',
  KeyD: 'right',
  KeyK: 'up',
  KeyJ: 'down',
  KeyH: 'left',
  KeyL: 'right',
};

const FIELDS = 'input, select, textarea';
/** The answer box is not among them: its arrows, Enter and Escape are the screen's. */
const TEXT_FIELDS = 'textarea, input:not([type=checkbox], [type=radio], [inputmode=none])';

const inputOf = ({ key, code }: KeyboardEvent): Input | undefined => NAMED[key] ?? PLACED[code];

/** The key with that letter on it, or in its place on a keyboard with another alphabet. */
function isLetter({ key, code }: KeyboardEvent, letter: string): boolean {
  return /^[a-z]$/i.test(key) ? key.toUpperCase() === letter : code === `Key${letter}`;
}

/** `switchLook` goes to the handheld look, or back. */
export function watchKeys(switchLook: () => void): void {
  addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'Tab') document.documentElement.classList.add('by-keys');
    // Dialogs, forms and text are ordinary parts of a page, whose keys the browser knows best.
    if (document.querySelector('dialog[open]')) return;
    const focused = document.activeElement!;
    const isForm = Boolean(document.querySelector('.form'));
    const isInField = focused.matches(isForm ? FIELDS : TEXT_FIELDS);
    if (event.key === 'Escape' && !isInField) return back();
    if (isInField || isForm) return;
    // The arrows move on from a checkbox or a list, but it is the browser that ticks the one and opens the other.
    if (focused.matches(event.key === ' ' ? FIELDS : 'select') && inputOf(event) === 'fire') return;
    const name = inputOf(event);
    if (!name) {
      if (isLetter(event, 'N')) document.getElementById('around')?.click();
      if (isLetter(event, 'U') && !event.repeat) document.getElementById('undo')?.click();
      if (isLetter(event, 'V') && !event.repeat) switchLook();
      return;
    }
    event.preventDefault();
    press(name, event.repeat);
  });
  addEventListener('keyup', (event) => {
    const name = inputOf(event);
    if (name) release(name);
  });
  addEventListener('pointerdown', () => document.documentElement.classList.remove('by-keys'));
  // The key's release goes to the other window.
  addEventListener('blur', () => release());
}
