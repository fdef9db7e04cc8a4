import type { Firmware } from '../../firmware/host/assemble.ts';
import { codeRoomOn } from '../../firmware/host/storage-files.ts';
import { boardWith } from '../../firmware/profiles/boards.ts';
import { budget } from '../../hardware/power.ts';
import type { Device } from '../device/device.ts';
import type { Stimulus } from '../script/script.ts';

export interface Cost {
  spiBytes: number;
  /** The time that those bytes take on the wire. The interpreter's own time comes on top. */
  wireMs: number;
  flashWrites: number;
  flashErases: number;
  tones: number;
}

export interface InputCost extends Cost {
  line?: number;
  action: string;
  atMs: number;
}

/** The JSON of `run --report`. Later releases may add fields, and must keep these. */
export interface Report {
  version: 1;
  deviceMs: number;
  bundle: { bytes: number; limit: number };
  spiHz: number;
  start: Cost;
  inputs: InputCost[];
  total: Cost;
  tones: Device['costs']['tones'];
  backlight: { level: number; litMs: number };
  battery: { volts: number; milliampHours: number };
}

const MS_PER_HOUR = 3_600_000;
/** The share of its waking time that the power budget supposes the processor to run. */
const BUSY_SHARE = 0.1;

const rounded = (value: number): number => Number(value.toFixed(3));

/** What the real device would pay for what a started virtual one does. */
export class CostMeter {
  private readonly start: Cost;
  private readonly inputs: InputCost[] = [];
  private litMs = 0;
  private milliampHours = 0;
  private sampled: { atMs: number; backlight: number };

  constructor(
    private readonly device: Device,
    private readonly firmware: Firmware,
  ) {
    this.start = this.since();
    this.sampled = { atMs: device.now, backlight: device.backlight };
  }

  measure(stimulus: Stimulus, line: number | undefined, apply: () => void): void {
    const [before, atMs] = [this.since(), rounded(this.device.now)];
    apply();
    const action = 'switch' in stimulus ? `${stimulus.kind} ${stimulus.switch}` : stimulus.kind;
    this.inputs.push({ line, action, atMs, ...this.since(before) });
  }

  /** Charges the time since the last sample at the brightness seen then. */
  sample(): void {
    const { atMs, backlight } = this.sampled;
    const ms = this.device.now - atMs;
    const { milliamps } = budget({ name: '', awake: backlight > 0, busy: BUSY_SHARE, duty: backlight });
    // The budget is that of our own circuit, which measures its cells.
    if (this.device.batteryVolts) this.milliampHours += (milliamps * ms) / MS_PER_HOUR;
    if (backlight) this.litMs += ms;
    this.sampled = { atMs: this.device.now, backlight: this.device.backlight };
  }

  report(): Report {
    const { device } = this;
    return {
      version: 1,
      deviceMs: rounded(device.now),
      bundle: { bytes: this.firmware.code.length, limit: codeRoomOn(boardWith(this.firmware.panel)) },
      spiHz: device.spiHz,
      start: this.start,
      inputs: this.inputs,
      total: this.since(),
      tones: device.costs.tones,
      backlight: { level: device.backlight, litMs: rounded(this.litMs) },
      battery: { volts: device.batteryVolts, milliampHours: rounded(this.milliampHours) },
    };
  }

  private since(before?: Cost): Cost {
    const { costs, spiHz } = this.device;
    const spiBytes = costs.spiBytes - (before?.spiBytes ?? 0);
    return {
      spiBytes,
      wireMs: spiHz && rounded((spiBytes * 8 * 1000) / spiHz),
      flashWrites: costs.flashWrites - (before?.flashWrites ?? 0),
      flashErases: costs.flashErases - (before?.flashErases ?? 0),
      tones: costs.tones.length - (before?.tones ?? 0),
    };
  }
}
