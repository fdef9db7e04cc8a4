import type { Firmware } from '../firmware/host/assemble.ts';
import { Failure } from '../shared/text/errors.ts';
import { CostMeter } from './costs/meter.ts';
import { Device } from './device/device.ts';
import { BoardFault } from './device/fault.ts';
import type { LogStore } from './device/flash-memory.ts';
import type { Stimulus } from './script/script.ts';
import { TrackedLog } from './tracked-log.ts';

export interface RigOptions {
  firmware: Firmware;
  seed: number;
  /** What the flash holds at first, if there is no `folder`. */
  log?: Uint8Array;
  folder?: LogStore;
  /** For presses that were made before there was Play: the menu then shows in its place. */
  skipsPlay?: boolean;
  /** Called whenever the panel may have changed. */
  onStep?: (device: Device) => void;
}

/** The firmware is caught in an endless loop. */
export class Hang extends Failure {}

/** The one fault that the device throws, and does not list in its errors, is timers that never rest. */
function unlessRestless(work: () => void): void {
  try {
    work();
  } catch (error) {
    throw error instanceof BoardFault ? new Hang(`Firmware error: ${error.message}`) : error;
  }
}

/** A started device with its meters on. Played, scripted and replayed input all goes through `apply`. */
export class Rig {
  readonly log: TrackedLog;
  readonly device: Device;
  readonly meter: CostMeter;

  constructor(private readonly options: RigOptions) {
    const { firmware, seed } = options;
    this.log = new TrackedLog(options.log, options.folder);
    const onIdle = options.skipsPlay ? (device: Device): void => device.skipPlay() : undefined;
    this.device = new Device({ firmware, seed, logStore: this.log, onIdle });
    unlessRestless(() => this.device.start());
    this.meter = new CostMeter(this.device, firmware);
    this.stepped();
  }

  apply(stimulus: Stimulus, line?: number): void {
    unlessRestless(() => this.stimulate(stimulus, line));
  }

  private stimulate(stimulus: Stimulus, line?: number): void {
    const { device } = this;
    if (stimulus.kind === 'wait') return this.wait(stimulus.ms);
    if (stimulus.kind === 'setlog') return this.log.replace(stimulus.log);
    this.meter.measure(stimulus, line, () => {
      if (stimulus.kind === 'power') {
        device.powerCycle();
        device.start();
      } else device[stimulus.kind](stimulus.switch);
    });
    this.stepped();
  }

  /** Timer by timer, so that no frame and no change of the backlight is missed. */
  private wait(ms: number): void {
    const { device } = this;
    const end = device.now + ms;
    do {
      device.advance(Math.max(0, Math.min(device.nextTimerAt, end) - device.now));
      this.stepped();
    } while (device.now < end);
  }

  private stepped(): void {
    this.meter.sample();
    this.options.onStep?.(this.device);
  }
}
