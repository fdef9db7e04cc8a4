import { type Direction, type Input, back, press, release } from './controls.ts';

type PadInput = Input | 'back';

/** Places in the Gamepad specification's standard layout. */
const BUTTONS: [number, PadInput][] = [
  [0, 'fire'],
  [9, 'fire'],
  [1, 'back'],
  [12, 'up'],
  [13, 'down'],
  [14, 'left'],
  [15, 'right'],
];
/** A stick must come well back before it can push again, so that a tremor is one step. */
const PUSHED = 0.6;
const CENTRED = 0.3;
/** Some pads give the d-pad as one axis: -1 is up, and each 2/7 more is an eighth of a turn. It rests at 9/7. */
const HAT_AXIS = 9;
const HAT: (Direction | undefined)[] = ['up', undefined, 'right', undefined, 'down', undefined, 'left'];
const POLL_MS = 20;
const Listen = { AtFirstMs: 3000, AgainMs: 80, RestMs: 620 };

function pushOf([x = 0, y = 0]: readonly number[], before: Direction | undefined): Direction | undefined {
  const reach = Math.max(Math.abs(x), Math.abs(y));
  if (reach < CENTRED) return undefined;
  if (before || reach < PUSHED) return before;
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'down' : 'up';
}

/**
 * Chromium polls 250 times a second for as long as a page listens for gamepads, which costs twice
 * as much as the game does. So after the first moments, the page listens in short spells.
 */
function awaitGamepad(onFound: () => void, ms: number): void {
  const check = (): void => {
    clearTimeout(timer);
    // In this order, since asking starts the polling too, and only removing the listener ends it.
    const isFound = navigator.getGamepads().some(Boolean);
    removeEventListener('gamepadconnected', check);
    if (isFound) onFound();
    else setTimeout(() => awaitGamepad(onFound, Listen.AgainMs), Listen.RestMs);
  };
  const timer = setTimeout(check, ms);
  addEventListener('gamepadconnected', check);
}

/** Gamepads send no events for their buttons, so they are polled, but only while one is connected. */
export function watchGamepads(): void {
  // Some browsers offer gamepads only over https.
  if (!navigator.getGamepads) return;
  const pushes: (Direction | undefined)[] = [];
  let held: PadInput[] = [];
  let timer: number | undefined;
  const poll = (): void => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const now = pads.flatMap(({ buttons, axes, index }) => {
      pushes[index] = pushOf(axes, pushes[index]);
      return [
        ...BUTTONS.flatMap(([place, input]) => (buttons[place]?.pressed ? input : [])),
        pushes[index] ?? [],
        // An axis that has not yet reported is 0, which is half way between two positions.
        (axes[HAT_AXIS] && HAT[Math.round(3.5 * (axes[HAT_AXIS] + 1))]) || [],
      ].flat();
    });
    for (const input of held) if (input !== 'back' && !now.includes(input)) release(input);
    // One at a time: a thumb that rolls onto a diagonal means one step.
    const [input] = held.length ? [] : now;
    held = now;
    if (input === 'back') back();
    else if (input) press(input);
    if (pads.length) return;
    clearInterval(timer);
    awaitGamepad(start, Listen.AtFirstMs);
  };
  const start = (): void => void (timer = setInterval(poll, POLL_MS));
  start();
}
