/** The shield's buttons, which come through a shift register and cannot interrupt. */
import { Switch } from '../../common/switches.ts';
import { BUTTON_BITS, Poll } from '../poll-state.ts';
import { pollEvery, polled } from './machine.ts';

export { Switch };

const Ms = {
  /** A press counts after four readings without it, which is longer than a contact bounces. */
  Reading: 5,
  Fetching: 10,
};

/** No button has a pin of its own. */
export const SWITCH_PINS: string[] = [];

let tail: number;
let onPress: (which: Switch) => void;

export function isHeld(which: Switch): boolean {
  return !!(polled[Poll.Held] & BUTTON_BITS[which]);
}

function takePresses(): void {
  while (tail !== polled[Poll.Head]) {
    let pressed = polled[Poll.Queue + tail];
    tail = (tail + 1) % Poll.QueueSize;
    // On USB, the board outlives a shield that is switched off. Starting again saves the game, and waits for it.
    if (pressed === Poll.ShieldGone) return load();
    for (; pressed; pressed &= pressed - 1) onPress(BUTTON_BITS.indexOf(pressed & -pressed));
  }
}

/** Call it once the shield is found. Returns whether any button is down already. */
export function watchSwitches(handler: (which: Switch) => void): boolean {
  onPress = handler;
  tail = polled[Poll.Head];
  pollEvery(Ms.Reading);
  setInterval(() => tail === polled[Poll.Head] || takePresses(), Ms.Fetching);
  return polled[Poll.Held] > 0;
}
