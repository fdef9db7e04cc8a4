import { PinMode, Register } from './wiring.ts';

/** The chip keeps P8 and P9 for NFC until this word of its settings has its lowest bit cleared. */
export const NFC_PINS = { address: 0x1000120c, asOrdinaryPins: 0xfffffffe };

/** Espruino takes the pull-up away whenever it opens the console. */
export const PULL_UP_CONSOLE = `poke32(${Register.ConsoleInputMode},${PinMode.PulledUp})`;

/**
 * On batteries nothing drives the console's input, so it follows a pull-down, and all that came in before the
 * pull-up is noise. The console is away while Espruino empties its queue, or it would run that noise as code.
 */
const HUSH_CONSOLE = `
poke32(${Register.ConsoleInputMode},${PinMode.PulledDown});
let usb=peek32(${Register.SecondPortLevels})&256;
${PULL_UP_CONSOLE};
usb||(echo(0),E.setConsole(null),setTimeout(()=>{Serial1.read();E.setConsole(Serial1);echo(1)}));`;

/** The chip's settings can be written only while Bluetooth's own code is stopped, and count from the next reset. */
const FREE_NFC_PINS = `
if(peek32(${NFC_PINS.address})&1)NRF.restart(()=>{
let put=(at,to)=>{poke32(at,to);while(!peek32(0x4001e400));};
put(0x4001e504,1);put(${NFC_PINS.address},${NFC_PINS.asOrdinaryPins | 0});put(0x4001e504,0);
peek32(${NFC_PINS.address})&1||E.reboot()});`;

/** Runs before the loader, and must fit a file of its size. Bluetooth would offer an open console to the whole classroom. */
export const PRELUDE = `// Number Maze\n{${HUSH_CONSOLE}}\nNRF.sleep();${FREE_NFC_PINS}\n`;
