import type { Probe } from '../../firmware/host/assemble.ts';
import { Pin } from '../../hardware/pins.ts';
import { FileName } from '#profile/flash-map.ts';
import type { PanelModel } from '#profile/panels.ts';
import { crc32 } from '../../shared/text/latin1.ts';
import { describe } from './describe.ts';
import type { Description } from './description.ts';
import { faultUnless } from './fault.ts';
import { Graphics } from './graphics.ts';
import { Panel } from './panel.ts';
import { type Output, Pins, type SwitchName, type WatchOptions } from './pins.ts';
import { type Instrument, runLoader } from './sandbox.ts';
import { Scheduler } from './scheduler.ts';
import { PinObject, Spi } from './spi.ts';
import { type LogStore, PowerCut, Storage } from './storage.ts';

export type { SwitchName };

export interface DeviceOptions {
  firmware: { files: { name: string; content: string }[]; panel: PanelModel; probe?: Probe };
  /** The source of chance. */
  seed: number;
  logStore?: LogStore;
  /** Of the cells. The default is fresh ones. */
  batteryVolts?: number;
  onError?: (error: Error) => void;
  /** Told of each change of the piezo's pitch, 0 for silence. `costs` then keeps no tones. */
  onSound?: (atMs: number, hz: number) => void;
  instrument?: Instrument;
}

export interface Tone {
  atMs: number;
  hz: number;
}

export interface Costs {
  spiBytes: number;
  /** Of four bytes each. */
  flashWrites: number;
  flashErases: number;
  tones: Tone[];
}

const TAP_MS = 40;
/** A dark panel with a timer this near is still starting or waking. */
const WAKING_MS = 500;
const WAKING_LIMIT_MS = 5000;
/** Espruino's clock starts in the year 2000 at each power-on, which leaves its seconds fewer exact digits. */
const EPOCH_SECONDS = 946_684_800;
const RTC_PRESCALER = 32_000;

/** An Espruino Pico wired as the handheld. It runs the files that are flashed, and knows nothing of the game. */
export class Device {
  readonly panel: Panel;
  readonly storage: Storage;
  /** What the firmware threw and did not catch. */
  readonly errors: Error[] = [];
  /** What the firmware printed, a line each. */
  readonly console: string[] = [];
  private readonly scheduler = new Scheduler();
  private readonly pins: Pins;
  private readonly spi: Spi;
  private readonly tones: Tone[] = [];
  private powerOns = 0;
  private isPowered = false;
  private mayDeepSleep = false;
  private look: (() => unknown) | undefined;
  private onUncaught: ((error: unknown) => void) | undefined;

  constructor(private readonly options: DeviceOptions) {
    this.panel = new Panel(options.firmware.panel, () => this.now);
    this.storage = new Storage(options.firmware.files, options.logStore);
    this.pins = new Pins(options.batteryVolts ?? 4.5, (pin, output) => this.noteOutput(pin, output));
    this.spi = new Spi(this.pins, this.panel);
    this.powerCycle();
  }

  get now(): number {
    return this.scheduler.now;
  }

  get nextTimerAt(): number {
    return this.scheduler.nextDueAt;
  }

  get backlight(): number {
    return this.pins.output(Pin.Backlight)?.duty ?? 0;
  }

  get spiHz(): number {
    return this.spi.hz;
  }

  get batteryVolts(): number {
    return this.pins.batteryVolts;
  }

  set batteryVolts(volts: number) {
    this.pins.batteryVolts = volts;
  }

  get isInDeepSleep(): boolean {
    return this.mayDeepSleep && !this.pins.isPwmRunning;
  }

  get costs(): Costs {
    const { wordWrites: flashWrites, erases: flashErases } = this.storage;
    return { spiBytes: this.spi.bytesSent, flashWrites, flashErases, tones: this.tones };
  }

  /** What is on the panel, or nothing while it is dark. */
  describe(): Description | undefined {
    const { probe } = this.options.firmware;
    return probe && this.look && this.panel.isVisible ? describe(this.look(), probe) : undefined;
  }

  /** Switches off and on. Call `start` to let it finish starting. */
  powerCycle(): void {
    this.powerOff();
    this.isPowered = true;
    this.powerOns++;
    this.enter(() =>
      runLoader(
        this.storage.read(FileName.Loader) ?? '',
        this.globals(),
        this.options.firmware.probe?.code ?? '',
        this.options.instrument,
      ),
    );
  }

  start(): void {
    this.settle();
  }

  press(name: SwitchName): void {
    this.pins.setSwitch(name, true);
  }

  release(name: SwitchName): void {
    this.pins.setSwitch(name, false);
  }

  tap(name: SwitchName): void {
    this.press(name);
    this.advance(TAP_MS);
    this.release(name);
    this.advance(TAP_MS);
    this.settle();
  }

  advance(ms: number): void {
    this.scheduler.advanceTo(this.now + ms);
  }

  /** Runs the work that is due, and any start or wake that is under way. */
  settle(): void {
    const limit = this.now + WAKING_LIMIT_MS;
    this.advance(0);
    while (!this.panel.isVisible && this.nextTimerAt <= Math.min(limit, this.now + WAKING_MS))
      this.scheduler.advanceTo(this.nextTimerAt);
  }

  private powerOff(): void {
    this.scheduler.clearAll();
    this.pins.powerCycle();
    this.panel.powerCycle();
    this.spi.hz = 0;
    this.isPowered = this.mayDeepSleep = false;
    this.onUncaught = this.look = undefined;
  }

  private noteOutput(pin: string, { duty, hz }: Output): void {
    if (pin === (Pin.Backlight as string)) this.panel.setLit(duty > 0);
    else if (pin === (Pin.PanelSelect as string)) this.panel.setSelected(duty === 0);
    else if (pin !== (Pin.Piezo as string)) return;
    else if (this.options.onSound) this.options.onSound(this.now, hz);
    else if (hz) this.tones.push({ atMs: this.now, hz });
  }

  /** Runs firmware code as Espruino's idle loop does: an error goes to the handler, and life goes on. */
  private enter(code: () => void, isHandler = false): void {
    try {
      if (this.isPowered) code();
    } catch (thrown) {
      if (thrown instanceof PowerCut) return this.powerOff();
      const error = thrown instanceof Error ? thrown : new Error(String(thrown));
      this.errors.push(error);
      this.options.onError?.(error);
      if (!isHandler) this.enter(() => this.onUncaught?.(thrown), true);
    } finally {
      this.storage.closeLogStore();
    }
  }

  private globals(): Record<string, unknown> {
    const { pins, storage, scheduler, spi } = this;
    const poweredAt = this.now;
    const getTime = (): number => EPOCH_SECONDS + (this.now - poweredAt) / 1000;
    const modules: Record<string, unknown> = {
      Storage: {
        read: storage.read.bind(storage),
        write: storage.write.bind(storage),
        getFree: storage.getFree.bind(storage),
      },
      Flash: { erasePage: storage.erasePage.bind(storage) },
      probe: (look: () => unknown) => (this.look = look),
      timer: {
        add: ({ pin, value }: { pin: string; value: number }) =>
          faultUnless(
            (pins.output(pin)?.duty ?? 0) === value,
            'The virtual board models only timer tasks that change nothing.',
          ),
      },
    };
    const require = (name: string): unknown => modules[name];
    return {
      require,
      global: { require },
      Graphics,
      Pin: PinObject,
      SPI2: { setup: spi.setup.bind(spi), write: spi.write.bind(spi) },
      pinMode: pins.setMode.bind(pins),
      digitalRead: pins.read.bind(pins),
      digitalWrite: (pin: string, level: number) => pins.write(pin, level),
      analogRead: pins.readAnalog.bind(pins),
      analogWrite: (pin: string, duty: number, options: { freq: number }) =>
        pins.write(pin, duty, options.freq),
      setWatch: (callback: (edge: object) => void, pin: string, options: WatchOptions) =>
        pins.watch(pin, options, (state) => this.enter(() => callback({ state, time: getTime() }))),
      getTime,
      setTimeout: (callback: (...values: unknown[]) => void, ms: number, ...values: unknown[]) =>
        scheduler.set(ms, () => this.enter(() => callback(...values))),
      clearTimeout: scheduler.clear.bind(scheduler),
      setDeepSleep: (isAllowed: boolean) => (this.mayDeepSleep = isAllowed),
      print: (line: string) => this.console.push(line),
      process: {
        on: (_event: string, handler: (error: unknown) => void) => (this.onUncaught = handler),
        memory: () => ({}),
      },
      E: {
        CRC32: crc32,
        // Code takes no time here, so a watchdog would never bite.
        enableWatchdog: () => undefined,
        // Only the console can reset the interpreter, and there is none here.
        on: () => undefined,
        getAddressOf: storage.addressOf.bind(storage),
        getRTCPrescaler: () => RTC_PRESCALER,
        hwRand: () => chanceAtPowerOn(this.options.seed, this.powerOns),
        toFlatString: String,
      },
    };
  }
}

/** What E.hwRand gives, so that the emulated Pico can be given the same. */
export function chanceAtPowerOn(seed: number, powerOns: number): number {
  return crc32(`${seed} ${powerOns}`) | 0;
}
