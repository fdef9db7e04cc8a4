import { MACHINE_CODE, offsetOf } from '../../../firmware/profiles/microbit/machine-code.ts';
import { PinMode, Register, Wire } from '../../../firmware/profiles/microbit/wiring.ts';
import { bytesOf, stringOf } from '../../../shared/text/latin1.ts';
import { faultUnless } from '../fault.ts';
import type { Bench, Builtins, Hardware, HardwareOptions, ShieldKind, ButtonName } from '../hardware.ts';
import { Panel } from '../panel.ts';
import { shieldModule } from '../panel-modules.ts';
import { Buttons } from './buttons.ts';
import { LogAreas } from './log-areas.ts';
import { Painter } from './painter.ts';

const USUAL_SHIELD = { controller: 'st7735', isTurned: false } as const;
const FASTEST_SPI_HZ = 8e6;
/** Each buffer gets a stretch of addresses of this size. */
const STRETCH = 1 << 16;

const OUTPUTS = [Wire.PanelDataCommand, Wire.PanelReset, Wire.ButtonLatch, Wire.ButtonClock];
const PWM_OUTPUTS = [Wire.Backlight, Wire.Piezo];

/** A micro:bit V2 in an Arcade shield. The routines of machine code have stand-ins: only the emulator runs them. */
export class Microbit implements Hardware {
  readonly panel: Panel;
  readonly storage: LogAreas;
  readonly spi = { hz: 0, bytesSent: 0 };
  readonly epoch = 0;
  readonly isInDeepSleep = false;
  readonly buttons: Buttons;
  backlight = 0;
  batteryVolts = 0;
  /** The words that the LEDs were last given to scroll. */
  leds = '';
  private buffers: ArrayBufferLike[] = [];
  private readonly registers = new Map<number, number>();

  constructor(
    options: HardwareOptions,
    private readonly bench: Bench,
  ) {
    const shield: ShieldKind = options.shield ?? USUAL_SHIELD;
    const module = shieldModule(typeof shield === 'string' ? USUAL_SHIELD : shield);
    this.panel = new Panel(module, () => bench.scheduler.now);
    this.storage = new LogAreas(options.firmware.files, options.logStore);
    this.buttons = new Buttons(shield, bench.scheduler);
  }

  powerOff(): void {
    this.buttons.stop();
    this.panel.powerCycle();
    this.registers.clear();
    this.backlight = this.spi.hz = 0;
    this.leds = '';
  }

  setSwitch(name: ButtonName, isClosed: boolean): void {
    this.buttons.set(name, isClosed);
  }

  builtins(): Builtins {
    const { storage, buttons, bench } = this;
    buttons.stop();
    this.buffers = [];
    return {
      globals: {
        ArrayBuffer,
        // Only the LEDs' text is drawn with it.
        Graphics: { createArrayBuffer: () => ({ drawString: (buffer: string) => ({ buffer }) }) },
        SPI1: { setup: this.setUpSpi.bind(this) },
        pinMode: (pin: string) =>
          faultUnless(pin === Wire.ButtonData || pin === Wire.ButtonLatch, `${pin} needs no mode.`),
        digitalWrite: (pin: string, level: number) => this.write(pin, level, 0),
        analogWrite: (pin: string, duty: number, { freq }: { freq: number }) => this.write(pin, duty, freq),
        poke32: (address: number, value: number) => this.registers.set(address, value),
        setInterval: (callback: (value: unknown) => void, ms: number, value: unknown) =>
          buttons.setInterval(() => bench.enter(() => callback(value)), ms),
        load: () => bench.restart(),
        show: (text: string) => (this.leds = text),
      },
      utilities: {
        getAddressOf: this.addressOf.bind(this),
        memoryArea: storage.memoryArea.bind(storage),
        nativeCall: this.routineAt.bind(this),
        toArrayBuffer: (text: string) => bytesOf(text),
      },
      modules: {
        Storage: { read: storage.read.bind(storage) },
        Flash: { write: storage.write.bind(storage), erasePage: storage.erasePage.bind(storage) },
        timer: {
          add: ({ ptr, userdata, interval }: Record<string, number>) => {
            faultUnless(
              ptr % STRETCH === offsetOf('poll') + 1,
              'The virtual board times only the poll of the buttons.',
            );
            buttons.pollEvery(interval, this.bytesAt(userdata));
          },
        },
      },
    };
  }

  private setUpSpi({
    sck,
    mosi,
    baud,
    mode,
  }: {
    sck: string;
    mosi: string;
    baud: number;
    mode: number;
  }): void {
    faultUnless(sck === Wire.PanelClock && mosi === Wire.PanelData, `No panel is on ${sck} and ${mosi}.`);
    faultUnless(mode === 0 && baud <= FASTEST_SPI_HZ, 'Use SPI mode 0, at 8 MHz or less.');
    this.spi.hz = baud;
  }

  private write(pin: string, duty: number, hz: number): void {
    faultUnless(PWM_OUTPUTS.includes(pin) || (!hz && OUTPUTS.includes(pin)), `${pin} is not wired for that.`);
    if (pin === Wire.Piezo) this.bench.sound(hz);
    if (pin === Wire.Backlight) this.panel.setLit((this.backlight = duty) > 0);
    if (pin !== Wire.PanelReset || this.registers.get(Register.PanelResetMode) !== PinMode.Output) return;
    if (duty) this.panel.setSelected(true);
    else this.panel.powerCycle();
  }

  private addressOf(data: Uint8Array): number {
    if (!this.buffers.includes(data.buffer)) this.buffers.push(data.buffer);
    return (this.buffers.indexOf(data.buffer) + 1) * STRETCH + data.byteOffset;
  }

  private bytesAt(address: number, length?: number): Uint8Array {
    return new Uint8Array(this.buffers[Math.floor(address / STRETCH) - 1], address % STRETCH, length);
  }

  /** An odd address marks Thumb code. */
  private routineAt(address: number): (...values: number[]) => void {
    const offset = (address % STRETCH) - 1;
    const memory = this.bytesAt(address - offset - 1);
    faultUnless(
      stringOf(memory.subarray(0, MACHINE_CODE.length)) === MACHINE_CODE,
      'The machine code has changed. Run: npm run build',
    );
    if (offset === offsetOf('transmit'))
      return (command, data, length) => this.transmit(command, this.bytesAt(data, length));
    const painter = new Painter(memory.subarray(offsetOf('job')), this.transmit.bind(this));
    for (const routine of ['paint', 'tile', 'tiles'] as const)
      if (offset === offsetOf(routine)) return painter[routine].bind(painter);
    faultUnless(offset === offsetOf('poll'), `No routine starts at ${address}.`);
    return (_low, _high, state) => this.buttons.poll(this.bytesAt(state));
  }

  private transmit(command: number, data: Uint8Array): void {
    faultUnless(this.spi.hz, 'The panel was spoken to before SPI1.setup.');
    this.spi.bytesSent += 1 + data.length;
    this.panel.receive([command], false);
    this.panel.receive(data, true);
  }
}
