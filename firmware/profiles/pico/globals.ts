// The names that Espruino has taken on this board, which the game must not use for its own.
import { ESPRUINO_GLOBALS, pinsOf } from '../common/globals.ts';

/** The chip's ports in full, though its package leaves some of these pins out. */
export const PIN_NAMES = new Set(['A', 'B', 'C', 'H'].flatMap((port) => pinsOf(port, 16)));

/** What Espruino 2v29 defines on a Pico, beside its pins. */
export const BOARD_GLOBALS = new Set([
  ...ESPRUINO_GLOBALS,
  ...`AES File I2C2 I2C3 LED2 SPI2 SPI3 Serial2 Serial3 Serial4 Serial5 Serial6 Server Socket
  USB dgramSocket httpCRq httpCRs httpSRq httpSRs httpSrv setDeepSleep url`.split(/\s+/),
]);
