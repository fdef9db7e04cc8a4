import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { Flash } from '../../../firmware/profiles/pico/flash-map.ts';
import { Spare } from '../../../firmware/profiles/pico/spare-page.ts';
import { Key } from '../../../shared/saves/keys.ts';
import { Log } from '../../../shared/saves/log.ts';
import { Player } from '../../support/player.ts';
import { STORAGE_SIZE, entriesOn, played, startOn, statesDuring, tidy } from '../../support/tidying-cuts.ts';

const PLACES = Spare.MarksSize / Spare.MarkSize;
/** Espruino, built with Debian's compiler, runs this far into the page. */
const OVERRUN = Uint8Array.from({ length: 1756 }, (_, at) => at * 7);
const erasesOf = (player) => player.device.costs.flashErases;

/** As if copies had been made at the first so many places. */
function useUp(player, places) {
  const { spare } = player.device.storage;
  for (let place = 0; place < places; place++) spare.set(Buffer.from('NML1'), place * Spare.Step);
  spare.fill(0, Spare.Marks - Spare.Start, Spare.Marks - Spare.Start + places * Spare.MarkSize);
  return player;
}

test('a cut at any operation of a tidying loses nothing, also where the spare page is erased first', async () => {
  const player = useUp(await played(), PLACES);
  const before = entriesOn(player);
  const states = statesDuring(player, tidy);
  expect([erasesOf(player), states.length > 50]).toEqual([2, true]);
  for (const state of states) expect(entriesOn(startOn(player, state))).toEqual(before);
});

test('a cut in the start that completes a tidying loses nothing either, and the copy never comes back', async () => {
  const player = await played();
  const before = entriesOn(player);
  const erased = statesDuring(player, tidy).find((state) => state[STORAGE_SIZE - Flash.PageSize] === 0xff);
  const states = statesDuring(player, () => startOn(player, erased));
  for (const state of states.filter((_, at) => at < 12 || at > states.length - 4))
    expect(entriesOn(startOn(player, state))).toEqual(before);
  player.choose('Settings', 'Sound');
  expect(entriesOn(player.powerCycle())).toEqual({ ...before, [Key.Settings]: expect.any(String) });
});

test('an erase of the log that is cut short, and leaves noise behind a blank start, loses nothing', async () => {
  const player = await played();
  const before = entriesOn(player);
  const erased = statesDuring(player, tidy).find((state) => state[STORAGE_SIZE - Flash.PageSize] === 0xff);
  expect(entriesOn(startOn(player, erased.fill(0x5a, STORAGE_SIZE - 15_500, STORAGE_SIZE)))).toEqual(before);
});

test('a copy of version 1 is put in the place of a log that is gone', async () => {
  const player = await Player.switchOn();
  const flash = Buffer.from(player.device.storage.flash).fill(0xff, STORAGE_SIZE - Flash.PageSize);
  flash.set(gunzipSync(readFileSync('tests/fixtures/spare-page-1.bin.gz')), STORAGE_SIZE);
  expect(startOn(player, flash).choose('Best times').text).toMatch(/starter\s+1\. +0:0/);
});

test('copies follow one another, so the spare page is erased only once they fill it', async () => {
  const player = useUp(await played(), PLACES - 3);
  const before = entriesOn(player);
  const erases = Array.from({ length: 6 }, () => erasesOf(tidy(player)));
  expect(erases).toEqual([1, 2, 3, 5, 6, 7]);
  expect(entriesOn(player.powerCycle())).toEqual(before);
});

test("Espruino's own code in the page is never touched: copies go behind it, and then there are none", async () => {
  const player = useUp(await played(), PLACES - 1);
  const { spare } = player.device.storage;
  const before = entriesOn(player);
  spare.set(OVERRUN);
  const erased = statesDuring(player, tidy).find((state) => state[STORAGE_SIZE - Flash.PageSize] === 0xff);
  expect(entriesOn(startOn(player, erased))).toEqual(before);
  const full = Buffer.from(spare);
  expect(entriesOn(tidy(tidy(player)).powerCycle())).toEqual(before);
  expect([full.equals(spare), full.subarray(0, OVERRUN.length).equals(OVERRUN)]).toEqual([true, true]);
});

function loseABit(storage) {
  const program = storage.program.bind(storage);
  // A fault that is there before the copy would only make the game pass that place over.
  storage.program = (start, bytes) =>
    program(start, start === STORAGE_SIZE + Log.DataStart ? bytes.with(0, bytes[0] ^ 1) : bytes);
}

test.each([
  ['takes no writes', (storage) => (storage.hasSpare = false)],
  ['gets one bit wrong', loseABit],
])('a chip whose spare page %s is tidied all the same, and no copy counts', async (_, spoil) => {
  const player = await played();
  const { storage } = player.device;
  const before = entriesOn(player);
  spoil(storage);
  expect([entriesOn(tidy(player)), erasesOf(player)]).toEqual([before, 1]);
  expect(storage.spare.subarray(-Spare.MarksSize).every((byte) => byte === 0xff)).toBe(true);
  expect(entriesOn(player.powerCycle())).toEqual(before);
});

test('on such a chip a cut may cost records, but leaves a game that starts and saves', async () => {
  const player = await played();
  player.device.storage.hasSpare = false;
  for (const state of statesDuring(player, tidy).slice(0, 14)) {
    startOn(player, state).choose('Levels', 'starter').tap('fire');
    expect(player.powerCycle().grid.width).toBe(6);
  }
});
