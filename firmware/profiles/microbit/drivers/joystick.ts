/** The shield's buttons, which come through a shift register and cannot interrupt. */
import { Switch } from '../../common/switches.ts';
import { BUTTON_BITS, Poll } from '../poll-state.ts';
import { pollEvery, polled } from './machine.ts';

export { Switch };

const Ms = {
  /** A press counts after four readings without it, which is longer than a contact bounces. */
  Reading: 5,
  /** Espruino spends a millisecond on each look. */
  Fetching: 17,
};

/** No button has a pin of its own. */
export const SWITCH_PINS: string[] = [];

let onPress: (which: Switch) => void;

export function isHeld(which: Switch): boolean {
  return !!(polled[Poll.Held] & BUTTON_BITS[which]);
}

function takePresses(): void {
  for (let tail; (tail = polled[Poll.Tail]) !== polled[Poll.Head];) {
    let pressed = polled[Poll.Queue + tail];
    polled[Poll.Tail] = (tail + 1) % Poll.QueueSize;
    // On USB, the board outlives a shield that is switched off. Starting again saves the game, and waits for it.
    if (pressed === Poll.ShieldGone) return load();
    for (; pressed; pressed &= pressed - 1) onPress(BUTTON_BITS.indexOf(pressed & -pressed));
  }
}

/** Most of the board's work while the player thinks, so it is compiled, and looks up no name. */
function lookAtQueue(state: Uint8Array): void {
  'jit';
  if (state[Poll.Head] !== state[Poll.Tail]) takePresses();
}

/** Call it once the shield is found. Returns whether any button is down already. */
export function watchSwitches(handler: (which: Switch) => void): boolean {
  onPress = handler;
  polled[Poll.Tail] = polled[Poll.Head];
  pollEvery(Ms.Reading);
  setInterval(lookAtQueue, Ms.Fetching, polled);
  return polled[Poll.Held] > 0;
}
