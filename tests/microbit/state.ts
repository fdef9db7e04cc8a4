/** The emulator's state of a micro:bit: its flash from Storage on, the chip's settings, and counts of writes. */
import { chanceFrom } from '../../shared/engine/chance.ts';
import { Flash } from '../../firmware/profiles/microbit/flash-map.ts';
import { LogArea, generationIn, liveArea, markFor } from '../../firmware/profiles/microbit/log-areas.ts';

const FLASH_SIZE = 0x80000 - Flash.Start;
const STATE_SIZE = FLASH_SIZE + Flash.PageSize + FLASH_SIZE / 4;

/** A new chip, but for these logs: the last is the one that counts. */
export function stateWith(...logs) {
  const state = Buffer.alloc(STATE_SIZE, 0xff);
  logs.forEach((log, place) => {
    const start = [LogArea.First, LogArea.Second][place] - Flash.Start;
    state.write(markFor(place + 1).padEnd(LogArea.LogOffset, '\xff') + log, start, 'latin1');
  });
  return state;
}

export function logIn(state) {
  const bytesAt = (address, length) =>
    state.toString('latin1', address - Flash.Start, address - Flash.Start + length);
  const [first, second] = [LogArea.First, LogArea.Second].map((area) =>
    generationIn(bytesAt(area, LogArea.MarkSize)),
  );
  const area = liveArea(first, second);
  return area ? bytesAt(area + LogArea.LogOffset, Flash.LogSize) : undefined;
}

/** As if the operation that led from one state to the other had changed only some of its bits. */
export function tornBetween(before, after, seed) {
  const draw = chanceFrom(seed);
  const torn = Buffer.from(after);
  for (let at = 0; at < FLASH_SIZE; at++)
    if (before[at] !== after[at]) torn[at] ^= (before[at] ^ after[at]) & draw(256);
  return torn;
}
