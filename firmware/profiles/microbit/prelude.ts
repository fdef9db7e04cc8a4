/** The chip keeps P8 and P9 for NFC until this word of its settings has its lowest bit cleared. */
export const NFC_PINS = { address: 0x1000120c, asOrdinaryPins: 0xfffffffe };

/**
 * Runs before the loader. Bluetooth would offer an open console to the whole classroom. The chip's settings
 * can be written only while Bluetooth's own code is stopped, and count from the next reset.
 */
export const PRELUDE = `// Number Maze
NRF.sleep();
if (peek32(${NFC_PINS.address}) & 1) NRF.restart(function () {
  function write(address, value) {
    poke32(address, value);
    while (!peek32(0x4001e400));
  }
  write(0x4001e504, 1);
  write(${NFC_PINS.address}, ${NFC_PINS.asOrdinaryPins | 0});
  write(0x4001e504, 0);
  if (!(peek32(${NFC_PINS.address}) & 1)) E.reboot();
});
`;
