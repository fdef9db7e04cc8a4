// The Espruino calls that only this board's drivers use.

declare function pinMode(pin: PinName, mode: 'input' | 'input_pulldown' | 'output'): void;
declare function poke32(address: number, value: number): void;
declare function setInterval<A>(callback: (a: A) => void, ms: number, a: A): number;
/** Starts the program again, once the running code has returned. */
declare function load(): void;
/** Lights the board's own LEDs. */
declare function show(pixels: BufferOfBytes): void;

declare const SPI1: {
  setup(options: { sck: PinName; mosi: PinName; baud: number; mode: 0 }): void;
};

interface BufferOfBytes {
  readonly byteLength: number;
}

declare const ArrayBuffer: new (size: number) => BufferOfBytes;

interface TypedArrayConstructor<T> {
  new (buffer: BufferOfBytes, at: number, length: number): T;
}

interface Graphics {
  buffer: BufferOfBytes;
}

interface GraphicsMaker {
  createArrayBuffer(x: number, y: number, bits: 1, options: { msb: false }): Graphics;
}

interface Utilities {
  getAddressOf(bytes: TypedArray, flat: true): number;
  nativeCall(address: number, signature: string): (...values: number[]) => void;
  /** Not a copy. Only a typed array may be made of it, or set from it. */
  toArrayBuffer(bytes: string): Sequence<number>;
}

interface TimerModule {
  add(task: { type: 'EXEC'; ptr: number; userdata: number; time: number; interval: number }): number;
}
