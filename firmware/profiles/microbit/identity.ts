/** How the flasher finds this board, and knows it. The USB numbers are those of its DAPLink chip. */
export const BOARD = {
  name: 'micro:bit',
  /** As `process.env.BOARD` gives it. */
  espruinoName: 'MICROBIT2',
  oldestEspruino: { major: 2, minor: 29 },
  usbVendor: 0x0d28,
  usbProduct: 0x0204,
};
