import type { FlashMemory, LogStore } from './flash-memory.ts';
import type { Panel } from './panel.ts';
import type { Scheduler } from './scheduler.ts';

export type SwitchName = 'up' | 'down' | 'left' | 'right' | 'fire';
/** With those that only some boards have. */
export type ButtonName = SwitchName | 'back' | 'menu';

export interface HardwareOptions {
  firmware: { files: { name: string; content: string }[] };
  logStore?: LogStore;
  /** Of the cells, on a board that measures them. The default is fresh ones. */
  batteryVolts?: number;
  /** What a micro:bit is plugged into. */
  shield?: ShieldKind;
}

export type ShieldKind =
  'none' | 'smart' | { controller: 'st7735' | 'ili9163c' | 'inverted'; isTurned: boolean };

/** What the device does for its hardware. */
export interface Bench {
  scheduler: Scheduler;
  /** Runs firmware code as Espruino's idle loop does. */
  enter(code: () => void): void;
  /** Espruino's `load()`. */
  restart(): void;
  /** 0 is silence. */
  sound(hz: number): void;
}

export interface Builtins {
  globals: Record<string, unknown>;
  /** Members of Espruino's `E`. */
  utilities: Record<string, unknown>;
  modules: Record<string, unknown>;
}

/** One kind of board, with all that is wired to it. */
export interface Hardware {
  readonly panel: Panel;
  readonly storage: FlashMemory;
  readonly spi: { hz: number; bytesSent: number };
  readonly backlight: number;
  readonly isInDeepSleep: boolean;
  /** What its clock says at power-on, in seconds. */
  readonly epoch: number;
  /** 0 if it has no gauge. */
  batteryVolts: number;
  powerOff(): void;
  setSwitch(name: ButtonName, isClosed: boolean): void;
  /** Its own part of Espruino, for one start of the interpreter. */
  builtins(getTime: () => number): Builtins;
}
