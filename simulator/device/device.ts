import type { Probe } from '../../firmware/host/assemble.ts';
import type { PanelName } from '../../firmware/profiles/boards.ts';
import { FileName } from '#profile/flash-map.ts';
import { crc32 } from '../../shared/text/latin1.ts';
import { describe } from './describe.ts';
import type { Description } from './description.ts';
import { type FlashMemory, PowerCut } from './flash-memory.ts';
import { Graphics } from './graphics.ts';
import type { Bench, ButtonName, Hardware, HardwareOptions, SwitchName } from './hardware.ts';
import { Microbit } from './microbit/microbit.ts';
import type { Panel } from './panel.ts';
import { Pico } from './pico.ts';
import { type Instrument, runLoader } from './sandbox.ts';
import { Scheduler } from './scheduler.ts';

export type { SwitchName };

export interface DeviceOptions extends HardwareOptions {
  firmware: HardwareOptions['firmware'] & { panel: PanelName; probe?: Probe };
  /** The source of chance. */
  seed: number;
  onError?: (error: Error) => void;
  /** Told of each change of the piezo's pitch, 0 for silence. `costs` then keeps no tones. */
  onSound?: (atMs: number, hz: number) => void;
  instrument?: Instrument;
  /** Called whenever the firmware has returned, before it gets its next press or timer. */
  onIdle?: (device: Device) => void;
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

/** What firmware/board/probe.ts hands over. */
interface Peephole {
  look: () => unknown;
  showsPlay: () => boolean;
  chooseMenu: () => void;
}

const TAP_MS = 40;
/** A dark panel with a timer this near is still starting or waking. */
const WAKING_MS = 500;
const WAKING_LIMIT_MS = 5000;

/** The handheld that the firmware was built for. It runs the files that are flashed, and knows nothing of the game. */
export class Device {
  readonly hardware: Hardware;
  readonly panel: Panel;
  readonly storage: FlashMemory;
  /** What the firmware threw and did not catch. */
  readonly errors: Error[] = [];
  /** What the firmware printed, a line each. */
  readonly console: string[] = [];
  private readonly scheduler = new Scheduler();
  private readonly tones: Tone[] = [];
  private powerOns = 0;
  private isPowered = false;
  private onKill: (() => void) | undefined;
  private probe: Peephole | undefined;
  private onUncaught: ((error: unknown) => void) | undefined;

  constructor(private readonly options: DeviceOptions) {
    const { panel } = options.firmware;
    const bench: Bench = {
      scheduler: this.scheduler,
      enter: (code) => this.enter(code),
      restart: () => this.scheduler.set(0, () => this.restart()),
      sound: (hz) => this.noteSound(hz),
    };
    this.hardware = panel === 'shield' ? new Microbit(options, bench) : new Pico(panel, options, bench);
    ({ panel: this.panel, storage: this.storage } = this.hardware);
    this.powerCycle();
  }

  get now(): number {
    return this.scheduler.now;
  }

  get nextTimerAt(): number {
    return this.scheduler.nextDueAt;
  }

  get backlight(): number {
    return this.hardware.backlight;
  }

  get spiHz(): number {
    return this.hardware.spi.hz;
  }

  get batteryVolts(): number {
    return this.hardware.batteryVolts;
  }

  set batteryVolts(volts: number) {
    this.hardware.batteryVolts = volts;
  }

  get isInDeepSleep(): boolean {
    return this.hardware.isInDeepSleep;
  }

  get costs(): Costs {
    const { wordWrites: flashWrites, erases: flashErases } = this.storage;
    return { spiBytes: this.hardware.spi.bytesSent, flashWrites, flashErases, tones: this.tones };
  }

  /** What is on the panel, or nothing while it is dark. */
  describe(): Description | undefined {
    const { probe } = this.options.firmware;
    return probe && this.probe && this.panel.isVisible ? describe(this.probe.look(), probe) : undefined;
  }

  get showsPlay(): boolean {
    return !!this.probe?.showsPlay();
  }

  /** Leaves the screen that offers Play for the menu, with no press and in no time. */
  skipPlay(): void {
    if (this.showsPlay) this.enter(this.probe!.chooseMenu);
  }

  /** Switches off and on. Call `start` to let it finish starting. */
  powerCycle(): void {
    this.powerOff();
    this.isPowered = true;
    this.load();
  }

  start(): void {
    this.settle();
  }

  press(name: ButtonName): void {
    this.hardware.setSwitch(name, true);
  }

  release(name: ButtonName): void {
    this.hardware.setSwitch(name, false);
  }

  tap(name: ButtonName): void {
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

  private load(): void {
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

  private restart(): void {
    this.enter(() => this.onKill?.());
    this.scheduler.clearAll();
    if (this.isPowered) this.load();
  }

  private powerOff(): void {
    this.scheduler.clearAll();
    this.hardware.powerOff();
    this.isPowered = false;
    this.onUncaught = this.onKill = this.probe = undefined;
  }

  private noteSound(hz: number): void {
    if (this.options.onSound) this.options.onSound(this.now, hz);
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
    this.options.onIdle?.(this);
  }

  private globals(): Record<string, unknown> {
    const { hardware, scheduler } = this;
    const poweredAt = this.now;
    const getTime = (): number => hardware.epoch + (this.now - poweredAt) / 1000;
    const own = hardware.builtins(getTime);
    const modules: Record<string, unknown> = {
      ...own.modules,
      probe: (look: () => unknown, showsPlay: () => boolean, chooseMenu: () => void) =>
        (this.probe = { look, showsPlay, chooseMenu }),
    };
    const require = (name: string): unknown => modules[name];
    return {
      require,
      global: { require },
      Graphics,
      ...own.globals,
      getTime,
      setTimeout: (callback: (...values: unknown[]) => void, ms: number, ...values: unknown[]) =>
        scheduler.set(ms, () => this.enter(() => callback(...values))),
      clearTimeout: scheduler.clear.bind(scheduler),
      print: (line: string) => this.console.push(line),
      process: {
        on: (_event: string, handler: (error: unknown) => void) => (this.onUncaught = handler),
        memory: () => ({}),
      },
      E: {
        CRC32: crc32,
        // Code takes no time here, so a watchdog would never bite.
        enableWatchdog: () => undefined,
        on: (_event: string, handler: () => void) => (this.onKill = handler),
        ...own.utilities,
        hwRand: () => chanceAtPowerOn(this.options.seed, this.powerOns),
        toFlatString: String,
      },
    };
  }
}

/** What E.hwRand gives, so that the emulated board can be given the same. */
export function chanceAtPowerOn(seed: number, powerOns: number): number {
  return crc32(`${seed} ${powerOns}`) | 0;
}
