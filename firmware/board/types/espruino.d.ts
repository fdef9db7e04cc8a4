// The Espruino calls that the game uses. The virtual board offers these and no others.

/** A pin's name, such as "B3". */
type PinName = string;
interface PinObject {
  readonly isPinObject: true;
}
declare const Pin: new (name: PinName) => PinObject;

declare function pinMode(pin: PinName, mode: 'input_pullup'): void;
declare function digitalRead(pin: PinName): number;
declare function digitalWrite(pin: PinName, level: number): void;
declare function analogRead(pin: PinName): number;
declare function analogWrite(pin: PinName, duty: number, options: { freq: number }): void;

interface Edge {
  state: boolean;
  /** Seconds, stamped in the interrupt. */
  time: number;
}
declare function setWatch(
  callback: (edge: Edge) => void,
  pin: PinName,
  options: { repeat: true; edge: 'both'; debounce: 0 },
): void;

type SpiData = number | Uint8Array | SpiData[] | { data: SpiData; count: number };
declare const SPI2: {
  setup(options: { sck: PinName; mosi: PinName; baud: number; mode: 0 | 3 }): void;
  /** A pin given last is held low while the rest is sent. */
  write(...data: (SpiData | PinObject)[]): void;
};

interface Graphics {
  setRotation(quarterTurns: 3, reflect: true): this;
  setFontCustom(bitmap: string, firstCharacter: number, width: number, heightAndScale: number): this;
  setColor: (colour: number) => this;
  fillRect: (left: number, top: number, right: number, bottom: number) => this;
  drawString: (characters: string, x: number, y: number) => this;
}
interface GraphicsMaker {
  createArrayBuffer(x: number, y: number, bits: 16, options: { msb: true; buffer: Uint8Array }): Graphics;
}
declare const Graphics: GraphicsMaker;

declare function getTime(): number;
declare function setTimeout<A, B>(callback: (a: A, b: B) => void, ms: number, a: A, b: B): number;
declare function clearTimeout(id: number): void;
declare function setDeepSleep(allowed: boolean): void;
declare function atob(base64: string): string;
declare function print(message: string): void;

interface Utilities {
  CRC32(this: void, bytes: string): number;
  enableWatchdog(seconds: number): void;
  getAddressOf(bytes: string | Uint8Array, flat: true): number;
  getRTCPrescaler(calibrated: boolean): number;
  hwRand(): number;
  /** A window onto memory, not a copy. */
  memoryArea(address: number, length: number): string;
  on(event: 'kill', handler: () => void): void;
  toFlatString(bytes: string): string;
  toUint8Array(bytes: string): Uint8Array;
}
declare const E: Utilities;

declare const process: {
  on(event: 'uncaughtException', handler: (error: { stack?: string }) => void): void;
  /** Collects garbage before it counts. */
  memory(): unknown;
};

interface Storage {
  /** The string is a window onto flash, not a copy. */
  read(file: string): string | undefined;
  write(file: string, bytes: string, offset: number, size: number): void;
  getFree(): number;
}
interface TimerModule {
  add(task: { type: 'SET'; pin: PinName; value: number; time: number }): number;
}
interface FlashModule {
  erasePage(address: number): void;
  write(bytes: string, address: number): void;
}
declare const global: {
  /** True once the game has started, or else why it cannot. */
  NUMBER_MAZE: boolean | string;
  // Reached through `global`, since the bundler would wrap a bare `require` in a shim.
  require(name: 'Storage'): Storage;
  require(name: 'timer'): TimerModule;
  require(name: 'Flash'): FlashModule;
  /** Only the virtual board has this one. */
  require(name: 'probe'): (look: () => unknown, showsPlay: () => boolean, chooseMenu: () => void) => void;
};
