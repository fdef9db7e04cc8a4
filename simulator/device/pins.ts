import { BatteryDivider, Pin } from '../../hardware/pins.ts';
import { faultUnless } from './fault.ts';

export const SWITCH_PINS = { up: Pin.Up, down: Pin.Down, left: Pin.Left, right: Pin.Right, fire: Pin.Fire };

const INPUTS: string[] = Object.values(SWITCH_PINS);
const PWM_OUTPUTS: string[] = [Pin.Backlight, Pin.Piezo];
const OUTPUTS: string[] = [...PWM_OUTPUTS, Pin.PanelSelect, Pin.PanelDataCommand];
const REFERENCE_VOLTS = 3.3;

export interface WatchOptions {
  repeat?: boolean;
  edge?: string;
  debounce?: number;
}

export interface Output {
  /** The level, or the duty under PWM. */
  duty: number;
  /** 0 without PWM. */
  hz: number;
}

/** The board's pins, wired as in the pin map. Any other use of one is a fault. */
export class Pins {
  private readonly closed = new Set<string>();
  private readonly pulledUp = new Set<string>();
  private readonly watchers = new Map<string, (isHigh: boolean) => void>();
  private readonly outputs = new Map<string, Output>();

  constructor(
    public batteryVolts: number,
    private readonly onOutput: (pin: string, output: Output) => void,
  ) {}

  get isPwmRunning(): boolean {
    return [...this.outputs.values()].some((output) => output.hz > 0);
  }

  /** Switches that are held stay held. */
  powerCycle(): void {
    this.pulledUp.clear();
    this.watchers.clear();
    this.outputs.clear();
  }

  output(pin: string): Output | undefined {
    return this.outputs.get(pin);
  }

  setSwitch(name: keyof typeof SWITCH_PINS, isClosed: boolean): void {
    const pin = SWITCH_PINS[name];
    if (this.closed.has(pin) === isClosed) return;
    this.closed[isClosed ? 'add' : 'delete'](pin);
    this.watchers.get(pin)?.(!isClosed);
  }

  setMode(pin: string, mode: string): void {
    faultUnless(INPUTS.includes(pin) && mode === 'input_pullup', `${pin} is not wired for the mode ${mode}.`);
    this.pulledUp.add(pin);
  }

  read(pin: string): number {
    this.requirePullUp(pin);
    return this.closed.has(pin) ? 0 : 1;
  }

  readAnalog(pin: string): number {
    faultUnless(pin === (Pin.Battery as string), `Nothing analogue is wired to ${pin}.`);
    return Math.min(1, this.batteryVolts / BatteryDivider.Ratio / REFERENCE_VOLTS);
  }

  write(pin: string, duty: number, hz = 0): void {
    faultUnless(
      (hz ? PWM_OUTPUTS : OUTPUTS).includes(pin),
      `${pin} is not wired as ${hz ? 'a PWM' : 'an'} output.`,
    );
    faultUnless(duty >= 0 && duty <= 1, `${pin} was set to ${duty}: use 0 to 1.`);
    this.outputs.set(pin, { duty, hz });
    this.onOutput(pin, { duty, hz });
  }

  watch(pin: string, options: WatchOptions, watcher: (isHigh: boolean) => void): void {
    this.requirePullUp(pin);
    faultUnless(
      options.repeat && options.edge === 'both' && options.debounce === 0,
      'Espruino\'s debounce loses taps. Watch with {repeat: true, edge: "both", debounce: 0} and filter on e.time.',
    );
    faultUnless(!this.watchers.has(pin), `${pin} is watched twice.`);
    this.watchers.set(pin, watcher);
  }

  private requirePullUp(pin: string): void {
    faultUnless(this.pulledUp.has(pin), `${pin} floats. Call pinMode("${pin}", "input_pullup") first.`);
  }
}
