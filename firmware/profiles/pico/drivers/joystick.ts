import { Pin as Wire } from '../../../../hardware/pins.ts';
import { Switch } from '../../common/switches.ts';

export { Switch };

const Contact = {
  /** Edges closer together than this many seconds are one bouncing contact. */
  Bounce: 0.02,
  /** Two directions this close together are one diagonal push. */
  Diagonal: 0.03,
  DirectionBits: 15,
  /** A contact that was closed for less than this was a spark or noise. */
  Glitch: 0.0005,
};

export const SWITCH_PINS: string[] = [Wire.Up, Wire.Down, Wire.Left, Wire.Right, Wire.Fire];

/** A bit for each switch whose latest edge left it closed. */
let closedBits = 0;
/** A bit for each switch that has begun a press, which is not yet known to be real. */
let doubtedBits = 0;
let steeredAt = 0;
const lastEdgeAt = [0, 0, 0, 0, 0];
let onPress: (which: Switch) => void;

export function isHeld(which: Switch): boolean {
  return !digitalRead(SWITCH_PINS[which]);
}

/**
 * Espruino's own debounce loses a tap made while the game is busy. So every edge is taken and judged
 * by its time stamp: a press begins at the first edge after an open switch has been quiet. It counts
 * once the switch is found still closed, or opens again after longer than a glitch.
 */
function onEdge(which: Switch, edge: Edge): void {
  const time = edge.time;
  const bit = 1 << which;
  const quiet = time - lastEdgeAt[which];
  const wasClosed = closedBits & bit;
  if (quiet >= Contact.Bounce && !wasClosed) {
    if (which === Switch.Fire) doubtedBits |= bit;
    else if (closedBits & Contact.DirectionBits || time - steeredAt <= Contact.Diagonal) doubtedBits &= ~bit;
    else {
      doubtedBits |= bit;
      steeredAt = time;
    }
  }
  lastEdgeAt[which] = time;
  closedBits = edge.state ? closedBits & ~bit : closedBits | bit;
  if (
    doubtedBits & bit &&
    (edge.state ? wasClosed && quiet > Contact.Glitch : !digitalRead(SWITCH_PINS[which]))
  ) {
    doubtedBits ^= bit;
    onPress(which);
  }
}

/** Returns whether any is closed already. */
export function watchSwitches(handler: (which: Switch) => void): boolean {
  onPress = handler;
  SWITCH_PINS.forEach((pin, which: Switch) => {
    pinMode(pin, 'input_pullup');
    setWatch(onEdge.bind(0, which), pin, { repeat: true, edge: 'both', debounce: 0 });
    if (isHeld(which)) closedBits |= 1 << which;
  });
  return closedBits > 0;
}
