/** One file to drag onto a micro:bit's drive: the user's own download of Espruino, with the game in its Storage. */
import MemoryMap from 'nrf-intel-hex';
import { UsageError } from '../../../../shared/text/errors.ts';
import { bytesOf, stringOf } from '../../../../shared/text/latin1.ts';
import { install } from '../../../../words/en/install.ts';
import { type Gaps, fill } from '../../../../words/fill.ts';
import { NFC_PINS } from '../../../profiles/microbit/prelude.ts';
import { isRecent, oldestEspruino } from '../board.ts';
import { type StoredFile, WORD, programImage } from '../storage-image.ts';
import { MICROBIT } from './microbit.ts';

export const HEX_BOARD = MICROBIT.name;
export const ESPRUINO_DOWNLOADS = 'https://www.espruino.com/Download';
export const ESPRUINO_HEX_NAME = `espruino_${oldestEspruino(MICROBIT)}_microbit2.hex`;
/** Espruino's is 1.2 MB. */
export const LARGEST_HEX_BYTES = 4 << 20;

const { Flash, identity, programSize } = MICROBIT;
/** Espruino's vectors, after Bluetooth's code: the stack, then where it starts. */
const Vector = { Stack: 0x1f000, Reset: 0x1f004 };
const RAM_BASE = 0x20000000;
const FLASH_END = 0x80000;
const CONSOLE_INPUT_MODE = 0x50000a20;

function words(...values: number[]): Uint8Array {
  return new Uint8Array(values.flatMap((value) => [0, 8, 16, 24].map((shift) => value >>> shift)));
}

/**
 * Espruino fails to set up the console's input pin, and so waits four seconds for it at every start. This
 * runs first: ldr r0,=mode; movs r1,#12 (an input, pulled up); str r1,[r0]; ldr r0,=start; bx r0; nop.
 */
function quickStart(start: number): Uint8Array {
  return words(0x210c4802, 0x48026001, 0xbf004700, CONSOLE_INPUT_MODE, start);
}

export class BadHex extends UsageError {
  readonly fault: 'foreign' | 'old' | 'taken';
  readonly gaps: Gaps;

  constructor(fault: BadHex['fault'], file: string, version = '') {
    const gaps = { file, version, oldest: oldestEspruino(MICROBIT), example: ESPRUINO_HEX_NAME };
    super(`${fill(install[`${fault}Hex`], gaps)} ${fill(install.hexDownload, gaps)} ${ESPRUINO_DOWNLOADS}`);
    this.fault = fault;
    this.gaps = gaps;
  }
}

function readEspruino(hex: string, name: string): MemoryMap {
  const notEspruino = new BadHex('foreign', name);
  let memory;
  try {
    memory = MemoryMap.fromHex(hex.trim());
  } catch {
    throw notEspruino;
  }
  const code = Array.from(memory.paginate(Flash.PageSize).values(), stringOf).join('');
  const version = /(\d+v\d+)\S* \(c\) \d+ G\.Williams/.exec(code)?.[1];
  const boots = [0, Vector.Stack].every((at) => (memory.getUint32(at, true) ?? 0) >> 24 === RAM_BASE >> 24);
  if (!boots || !version || !code.includes(identity.espruinoName)) throw notEspruino;
  if (!isRecent(version, MICROBIT)) throw new BadHex('old', name, version);
  if (memory.slice(Flash.Start, FLASH_END - Flash.Start).size) throw new BadHex('taken', name);
  return memory;
}

/** `name` is the file's, for messages. */
export function hexWithGame(espruinoHex: string, name: string, files: StoredFile[]): string {
  const espruino = readEspruino(espruinoHex, name);
  const added = new MemoryMap([
    [Flash.Start, bytesOf(programImage(files, programSize))],
    [NFC_PINS.address, words(NFC_PINS.asOrdinaryPins)],
  ]);
  const ends = Array.from(espruino.slice(0, Flash.Start), ([address, bytes]) => address + bytes.length);
  const free = Math.ceil(Math.max(...ends) / WORD) * WORD;
  const stub = quickStart(espruino.getUint32(Vector.Reset, true)!);
  if (free + stub.length <= Flash.Start) {
    added.set(free, stub);
    added.set(Vector.Reset, words(free | 1));
  }
  const overlaps = MemoryMap.overlapMemoryMaps([
    ['espruino', espruino],
    ['game', added],
  ]);
  return `${MemoryMap.flattenOverlaps(overlaps).join().asHexString()}\n`;
}
