/** The Arcade shield's use of the edge connector, by Espruino's names, and the micro:bit's own speaker. */
export const Wire = {
  PanelClock: 'D13',
  PanelData: 'D15',
  PanelDataCommand: 'D8',
  PanelReset: 'D16',
  Backlight: 'D19',
  ButtonLatch: 'D9',
  ButtonClock: 'D20',
  ButtonData: 'D14',
  Piezo: 'H3',
};

export const Register = {
  /** Espruino's pinMode misses the chip's second port, so these pins are set up directly. */
  ButtonClockMode: 0x50000a00,
  PanelResetMode: 0x50000a08,
  ConsoleInputMode: 0x50000a20,
  SecondPortLevels: 0x50000810,
  SpiInterruptsOff: 0x40003308,
  SpiLength: 0x40003548,
};

export const PinMode = { Unused: 2, Output: 3, PulledDown: 4, PulledUp: 12 };
