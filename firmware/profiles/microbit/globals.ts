// The names that Espruino has taken on this board, which the game must not use for its own.
import { ESPRUINO_GLOBALS, pinsOf } from '../common/globals.ts';

export const PIN_NAMES = new Set([...pinsOf('D', 32), ...pinsOf('H', 9), 'V0']);

export const BOARD_GLOBALS = new Set([
  ...ESPRUINO_GLOBALS,
  ...`BTN2 Bluetooth BluetoothDevice BluetoothRemoteGATTCharacteristic BluetoothRemoteGATTServer
  BluetoothRemoteGATTService Microbit NRF TFMicroInterpreter acceleration compass show`.split(/\s+/),
]);
