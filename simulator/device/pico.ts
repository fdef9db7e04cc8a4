import type { PanelModel } from '../../firmware/profiles/pico/panels.ts';
import { Pin } from '../../hardware/pins.ts';
import { bytesOf, stringOf } from '../../shared/text/latin1.ts';
import { faultUnless } from './fault.ts';
import type { Bench, Builtins, Hardware, HardwareOptions, ButtonName } from './hardware.ts';
import { Panel } from './panel.ts';
import { PANEL_MODULES } from './panel-modules.ts';
import { type Output, Pins, type WatchOptions } from './pins.ts';
import { PinObject, Spi } from './spi.ts';
import { Storage } from './storage.ts';

const RTC_PRESCALER = 32_000;
const RAM_START = 0x20000000;

/** An Espruino Pico wired as the handheld. */
export class Pico implements Hardware {
  readonly panel: Panel;
  readonly storage: Storage;
  readonly spi: Spi;
  /** The year 2000, which leaves its seconds fewer exact digits. */
  readonly epoch = 946_684_800;
  private readonly pins: Pins;
  private mayDeepSleep = false;

  constructor(
    model: PanelModel,
    options: HardwareOptions,
    private readonly bench: Bench,
  ) {
    this.panel = new Panel(PANEL_MODULES[model], () => bench.scheduler.now);
    this.storage = new Storage(options.firmware.files, options.logStore);
    this.pins = new Pins(options.batteryVolts ?? 4.5, (pin, output) => this.noteOutput(pin, output));
    this.spi = new Spi(this.pins, this.panel);
  }

  get backlight(): number {
    return this.pins.output(Pin.Backlight)?.duty ?? 0;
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

  powerOff(): void {
    this.pins.powerCycle();
    this.panel.powerCycle();
    this.spi.hz = 0;
    this.mayDeepSleep = false;
  }

  setSwitch(name: ButtonName, isClosed: boolean): void {
    faultUnless(name !== 'back' && name !== 'menu', `The Pico has no ${name} button.`);
    this.pins.setSwitch(name, isClosed);
  }

  builtins(getTime: () => number): Builtins {
    const { pins, storage, spi, bench } = this;
    // The game asks for the address of one array only.
    let inRam: Uint8Array;
    return {
      globals: {
        Pin: PinObject,
        SPI2: { setup: spi.setup.bind(spi), write: spi.write.bind(spi) },
        pinMode: pins.setMode.bind(pins),
        digitalRead: pins.read.bind(pins),
        digitalWrite: (pin: string, level: number) => pins.write(pin, level),
        analogRead: pins.readAnalog.bind(pins),
        analogWrite: (pin: string, duty: number, options: { freq: number }) =>
          pins.write(pin, duty, options.freq),
        setWatch: (callback: (edge: object) => void, pin: string, options: WatchOptions) =>
          pins.watch(pin, options, (state) => bench.enter(() => callback({ state, time: getTime() }))),
        setDeepSleep: (isAllowed: boolean) => (this.mayDeepSleep = isAllowed),
      },
      utilities: {
        getAddressOf: (bytes: string | Uint8Array) =>
          typeof bytes === 'string' ? storage.addressOf(bytes) : ((inRam = bytes), RAM_START),
        memoryArea: (address: number, length: number) =>
          address < RAM_START
            ? storage.readSpare(address, length)
            : stringOf(inRam.subarray(address - RAM_START, address - RAM_START + length)),
        toUint8Array: bytesOf,
        getRTCPrescaler: () => RTC_PRESCALER,
      },
      modules: {
        Storage: {
          read: storage.read.bind(storage),
          write: storage.write.bind(storage),
          getFree: storage.getFree.bind(storage),
        },
        Flash: { erasePage: storage.erasePage.bind(storage), write: storage.writeSpare.bind(storage) },
        timer: {
          add: ({ pin, value }: { pin: string; value: number }) =>
            faultUnless(
              (pins.output(pin)?.duty ?? 0) === value,
              'The virtual board models only timer tasks that change nothing.',
            ),
        },
      },
    };
  }

  private noteOutput(pin: string, { duty, hz }: Output): void {
    if (pin === (Pin.Backlight as string)) this.panel.setLit(duty > 0);
    else if (pin === (Pin.PanelSelect as string)) this.panel.setSelected(duty === 0);
    else if (pin === (Pin.Piezo as string)) this.bench.sound(hz);
  }
}
