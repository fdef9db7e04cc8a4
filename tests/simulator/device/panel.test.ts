import { describe, expect, test } from 'vitest';
import { Panel } from '../../../simulator/device/panel.ts';
import { PANEL_MODULES } from '../../../simulator/device/panel-modules.ts';

const [SWRESET, SLPIN, SLPOUT, INVOFF, INVON, DISPOFF, DISPON] = [0x01, 0x10, 0x11, 0x20, 0x21, 0x28, 0x29];
const [CASET, RASET, RAMWR, MADCTL, COLMOD] = [0x2a, 0x2b, 0x2c, 0x36, 0x3a];
const [MIRROR_Y, MIRROR_X, SWAP_XY, BGR] = [0x80, 0x40, 0x20, 0x08];
const [RED, BLUE, CYAN] = [0xf800, 0x001f, 0x07ff];
const RESET_MS = 280;

class Bench {
  now = 0;

  constructor(model = 'st7789') {
    this.panel = new Panel(PANEL_MODULES[model], () => this.now);
    this.now = RESET_MS;
    this.panel.setSelected(true);
  }

  send(command, data = []) {
    this.panel.receive([command], false);
    this.panel.receive(data, true);
    return this;
  }

  wake() {
    this.send(SLPOUT).now += 120;
    return this.send(COLMOD, [0x55]).send(DISPON);
  }

  window(left, right, top, bottom) {
    const words = (...values) => values.flatMap((value) => [value >> 8, value & 255]);
    return this.send(CASET, words(left, right)).send(RASET, words(top, bottom));
  }

  light() {
    this.wake().send(RAMWR, new Uint8Array(240 * 320 * 2));
    this.panel.setLit(true);
    return this;
  }

  /** Paints column 1 of row 2 red, and says where and how it shows. */
  dot() {
    const pixels = this.window(1, 1, 2, 2).send(RAMWR, [0xf8, 0]).panel.pixels();
    const at = pixels.findIndex((pixel) => pixel !== pixels[0]);
    return { x: at % 240, y: Math.floor(at / 240), colour: pixels[at] };
  }
}

describe.each([
  ['st7789', 0, INVON, INVOFF],
  ['ili9341', MIRROR_X | BGR, INVOFF, INVON],
])('the %s module', (model, upright, positive, negative) => {
  const dotWith = (flips, inversion = positive) =>
    new Bench(model)
      .light()
      .send(MADCTL, [upright ^ flips])
      .send(inversion)
      .dot();

  test('is upright and true with its own settings', () =>
    expect(dotWith(0)).toEqual({ x: 1, y: 2, colour: RED }));
  test('mirrors columns', () => expect(dotWith(MIRROR_X)).toMatchObject({ x: 238, y: 2 }));
  test('mirrors rows', () => expect(dotWith(MIRROR_Y)).toMatchObject({ x: 1, y: 317 }));
  test('swaps rows and columns', () => expect(dotWith(SWAP_XY)).toMatchObject({ x: 2, y: 1 }));
  test('shows red as blue in the other colour order', () => expect(dotWith(BGR).colour).toBe(BLUE));
  test('shows a negative under the other inversion', () => expect(dotWith(0, negative).colour).toBe(CYAN));
});

test('a window fills row by row, even when a pixel is split between two writes', () => {
  const { panel } = new Bench().light().send(INVON).window(5, 6, 0, 1).send(RAMWR, [0, 1, 0, 2, 1]);
  panel.receive([3, 0, 4], true);
  expect([5, 6, 245, 246].map((at) => panel.pixels()[at])).toEqual([1, 2, 259, 4]);
});

test.each([
  ['unlit', ({ panel }) => panel.setLit(false)],
  ['switched off', (bench) => bench.send(DISPOFF)],
  ['asleep', (bench) => bench.send(SLPIN)],
])('the panel is black when %s', (_, darken) => {
  const bench = new Bench().light();
  const { revision } = bench.panel;
  expect(bench.panel.pixels()[0]).toBe(0xffff);
  darken(bench);
  expect(bench.panel.pixels().some(Boolean)).toBe(false);
  expect(bench.panel.revision).not.toBe(revision);
});

test.each([SWRESET, SLPIN, SLPOUT])('a command within 120 ms of command %i is a fault', (command) => {
  const after = (ms) => Object.assign(new Bench().send(command), { now: RESET_MS + ms }).send(DISPON);
  expect(() => after(119)).toThrow(/came 1 ms early/);
  expect(() => after(120)).not.toThrow();
});

test('lighting the panel with one pixel unpainted is a fault', () => {
  const { panel } = new Bench().wake().send(RAMWR, new Uint8Array(240 * 320 * 2 - 2));
  expect(() => panel.setLit(true)).toThrow(/still held noise/);
});

test('it hears nothing until chip select falls after its reset has ended', () => {
  const isLitAfter = (selectAtMs) => {
    const bench = new Bench();
    bench.panel.powerCycle();
    bench.now += selectAtMs;
    bench.panel.setSelected(true);
    bench.now += 1000;
    return bench.light().panel.isVisible;
  };
  expect([161, RESET_MS - 1, RESET_MS].map(isLitAfter)).toEqual([false, false, true]);
});

test('the noise is back after a power cycle', () => {
  const bench = new Bench().light();
  bench.panel.powerCycle();
  bench.now += RESET_MS;
  bench.panel.setSelected(true);
  expect(() => bench.wake().panel.setLit(true)).toThrow(/still held noise/);
});

test.each([
  ['more pixels than the window holds', (b) => b.window(0, 0, 0, 0).send(RAMWR, [0, 0, 0, 0]), /More pixels/],
  ['a window past the right edge', (b) => b.window(0, 240, 0, 0).send(RAMWR), /not on the panel/],
  ['a window past the bottom', (b) => b.window(0, 0, 0, 320).send(RAMWR), /not on the panel/],
  ['a window that runs backwards', (b) => b.window(5, 4, 0, 0).send(RAMWR), /not on the panel/],
  ['half a pixel', (b) => b.send(RAMWR, [0]).send(DISPON), /Half a pixel/],
  ['a pixel in 18-bit mode', (b) => b.send(COLMOD, [0x66]).send(RAMWR), /16 bits/],
  ["the other controller's command", (b) => b.send(0xc5, [0, 0]), /no command 0xc5/],
  ['a missing parameter', (b) => b.send(CASET, [0, 0, 0]).send(DISPON), /0x2a lacks parameters/],
  ['a spare parameter', (b) => b.send(MADCTL, [0, 0]), /too many parameters/],
])('%s is a fault', (_, misuse, words) => {
  expect(() => misuse(new Bench().wake())).toThrow(words);
});
