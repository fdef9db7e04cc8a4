/** Finds out what the board is plugged into, as Microsoft's driver does, and says so on the LEDs if it cannot play. */
import { Poll } from '../poll-state.ts';
import { PinMode, Register, Wire } from '../wiring.ts';
import { pollOnce, polled } from './machine.ts';
import { Timer, after } from './timers.ts';

export const enum Controller {
  St7735 = 1,
  Ili9163c,
  InvertedSt7735,
}

export const Shield = { ControllerShift: 5, IsTurned: 16, DescriptionBits: 0xf0 };

const Ms = { Reset: 20, AfterReset: 30, BetweenReadings: 10, Scroll: 130 };
const Leds = { Side: 5, LetterPitch: 4 };

/** The shield's description of itself. */
export let shield: number;

function scroll(text: string, x: number, then: () => void): void {
  const leds = Graphics.createArrayBuffer(Leds.Side, Leds.Side, 1, { msb: false });
  show(leds.drawString(text, x, 0).buffer);
  after(Timer.Panel, Ms.Scroll, x > -text.length * Leds.LetterPitch ? () => scroll(text, x - 1, then) : then);
}

/** Resets the panel, and goes on once there is a shield that the game can drive. */
export function findShield(then: () => void): void {
  let before = -1;
  const ask = (): void => {
    pinMode(Wire.ButtonData, 'input_pulldown');
    pinMode(Wire.ButtonLatch, 'output');
    digitalWrite(Wire.ButtonLatch, 1);
    digitalWrite(Wire.ButtonClock, 1);
    poke32(Register.ButtonClockMode, PinMode.Output);
    pollOnce();
    shield = polled[Poll.Answer];
    // A board that is pushed in while it runs can misread which way up the panel is.
    if (before !== (shield & Shield.DescriptionBits)) {
      before = shield & Shield.DescriptionBits;
      return after(Timer.Panel, Ms.BetweenReadings, ask);
    }
    const controller = shield >> Shield.ControllerShift;
    if (controller && controller <= Controller.InvertedSt7735) return then();
    // A smart shield has its own use for these two.
    pinMode(Wire.ButtonLatch, 'input');
    poke32(Register.ButtonClockMode, PinMode.Unused);
    const isThere = shield || polled[Poll.Answer + 1];
    // The flasher waits for this, and a board is often flashed outside its shield.
    global.NUMBER_MAZE = isThere ? 'wrong shield' : 'no shield';
    scroll(isThere ? words.leds.wrongShield : words.leds.noShield, Leds.Side, () => findShield(then));
  };
  digitalWrite(Wire.PanelReset, 0);
  poke32(Register.PanelResetMode, PinMode.Output);
  after(Timer.Panel, Ms.Reset, () => {
    digitalWrite(Wire.PanelReset, 1);
    after(Timer.Panel, Ms.AfterReset, ask);
  });
}
