// What needs no firmware. tests/microbit/ flashes the real one.
import MemoryMap from 'nrf-intel-hex';
import { describe, expect, test } from 'vitest';
import { hexWithGame } from '../../../firmware/host/flasher/boards/microbit-hex.ts';
import { storageFiles } from '../../../firmware/host/storage-files.ts';
import { BOARDS } from '../../../firmware/profiles/boards.ts';
import { UsageError } from '../../../shared/text/errors.ts';
import { bytesOf, stringOf } from '../../../shared/text/latin1.ts';
import { Computer, firmware, useMockPorts } from './computer.ts';
import { FakePico } from './fake-pico.ts';

const MICROBIT_ID = { vendorId: '0D28', productId: '0204' };

describe('a micro:bit', () => {
  useMockPorts();
  const pluggedIn = (board) => new Computer().plugIn(board, '/mock/microbit', MICROBIT_ID);

  test('with no Espruino gets the steps to put it there, and no advice for a Pico', async () => {
    const computer = pluggedIn(new FakePico());
    const { message } = await computer.flash().catch((failure) => failure);
    expect(message).toMatch(/microbit2\.hex.*drive called MICROBIT/s);
    expect(message).not.toContain('Pico');
    await expect(computer.flash(firmware('new'), '/mock/microbit')).rejects.toThrow(/Pico.*MICROBIT/s);
  });

  test.each([
    [{ board: 'MICROBIT1' }, /MICROBIT1.*Plug in a micro:bit V2/],
    [{ board: 'MICROBIT2', version: '2v25' }, /2v29 or later.*drag.*records included/s],
  ])('that is %o is refused', async (settings, message) => {
    await expect(pluggedIn(new FakePico(settings).powerOn()).flash()).rejects.toThrow(message);
  });
});

describe("a class set's file", () => {
  const FILES = storageFiles('game()', BOARDS.microbit);
  const VECTORS = '\x00\x00\x02\x20\x01\xf1\x01\x00';
  const espruino = ({ text = 'MICROBIT2 2v29.7 (c) 2026 G.Williams', at = 0x1f100 } = {}) =>
    new MemoryMap({ 0: bytesOf(VECTORS), 0x1f000: bytesOf(VECTORS), [at]: bytesOf(text) }).asHexString();

  test('holds Espruino, the game and the setting of the NFC pins, whatever its line ends were', () => {
    const hex = hexWithGame(espruino(), 'e.hex', FILES);
    const memory = MemoryMap.fromHex(hex);
    expect(stringOf(memory.slicePad(0x1f100, 9))).toBe('MICROBIT2');
    expect(stringOf(memory.slicePad(0x6c000, 0xa000)).endsWith(FILES[2].content)).toBe(true);
    expect(memory.getUint32(0x1000120c, true)).toBe(0xfffffffe);
    expect(hexWithGame(`${espruino().replaceAll('\n', '\r\n')}\r\n\r\n`, 'e.hex', FILES)).toBe(hex);
  });

  test('starts as Espruino does if that leaves no room for the quick start', () => {
    const memory = MemoryMap.fromHex(hexWithGame(espruino({ at: 0x6c000 - 40 }), 'e.hex', FILES));
    expect(stringOf(memory.slicePad(0x1f000, 8))).toBe(VECTORS);
  });

  test.each([
    ['a web page', '<html>', 'is not Espruino'],
    ['half a download', espruino().slice(0, 90), 'is damaged'],
    ["MakeCode's", ':020000040000FA\n:0400000A9900C0DEBB\n:00000001FF', 'is not Espruino'],
    ["another board's", espruino({ text: 'PUCKJS 2v29 (c) 2025 G.Williams' }), 'is not Espruino'],
    ['an old one', espruino({ text: 'MICROBIT2 2v21 (c) 2023 G.Williams' }), 'needs 2v29'],
    ['one that runs into Storage', espruino({ at: 0x6bff0 }), 'where the game goes'],
  ])('is not made from %s', (_, hex, message) => {
    expect(() => hexWithGame(hex, 'e.hex', FILES)).toThrow(UsageError);
    expect(() => hexWithGame(hex, 'e.hex', FILES)).toThrow(message);
  });
});
