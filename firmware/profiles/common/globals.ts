export function pinsOf(port: string, count: number): string[] {
  return Array.from({ length: count }, (_, number) => port + number);
}

/** What Espruino 2v29 defines on every board here. */
export const ESPRUINO_GLOBALS =
  `Array ArrayBuffer ArrayBufferView BTN BTN1 Boolean DataView Date E Error Float32Array
  Float64Array Function Graphics HIGH I2C I2C1 Infinity Int16Array Int32Array Int8Array
  InternalError JSON LED LED1 LOW LoopbackA LoopbackB Math Modules NaN Number Object
  OneWire Pin Promise ReferenceError RegExp SPI SPI1 Serial Serial1 Stepper StorageFile
  String SyntaxError TypeError Uint16Array Uint24Array Uint32Array Uint8Array
  Uint8ClampedArray Waveform analogRead analogWrite arguments atob btoa changeInterval
  clearInterval clearTimeout clearWatch console decodeURIComponent digitalPulse
  digitalRead digitalWrite dump echo edit encodeURIComponent eval getPinMode getSerial
  getTime global globalThis isFinite isNaN load parseFloat parseInt peek16 peek32 peek8
  pinMode poke16 poke32 poke8 print process require reset save setBusyIndicator
  setInterval setSleepIndicator setTime setTimeout setWatch shiftOut trace`.split(/\s+/);
