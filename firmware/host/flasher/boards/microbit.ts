import { BOARDS } from '../../../profiles/boards.ts';
import { Flash } from '../../../profiles/microbit/flash-map.ts';
import { LogArea, generationIn, liveArea, markFor, spareArea } from '../../../profiles/microbit/log-areas.ts';
import { PULL_UP_CONSOLE } from '../../../profiles/microbit/prelude.ts';
import type { BoardConsole } from '../console.ts';
import { erase, holds, read, verify, write } from '../memory.ts';
import type { Model } from './model.ts';

/** The area is 0 if there is no log. */
async function liveLog(console: BoardConsole): Promise<{ area: number; generation: number }> {
  const marks = await console.evaluate<string[]>(
    `[${LogArea.First},${LogArea.Second}].map(a=>btoa(E.memoryArea(a,${LogArea.MarkSize})))`,
  );
  const [first, second] = marks.map((mark) => generationIn(atob(mark)));
  return { area: liveArea(first, second), generation: Math.max(first, second) };
}

export const MICROBIT: Model = {
  ...BOARDS.microbit,
  title: 'micro:bit V2',
  advice: { ifSilent: 'microbitSilent', toUpdate: 'microbitUpdate' },
  programSize: Flash.Pages * Flash.PageSize,
  serialLine: {
    fastBaud: 115_200,
    // The console dies if its pins are not named, or if a last byte is still on its way out. The pull-up
    // is for a board that goes on running on batteries once its cable is out.
    setUp: (baud) =>
      `Serial1.flush();for(var t=getTime()+.005;getTime()<t;);Serial1.setup(${baud},{tx:H1,rx:H0});${PULL_UP_CONSOLE}`,
    drain: 'Serial1.flush()',
    startMs: 7000,
  },
  hitches: { 'no shield': 'noShield', 'wrong shield': 'smartShield' },

  async readLog(console) {
    const { area } = await liveLog(console);
    if (!area) return undefined;
    const log = await read(console, area + LogArea.LogOffset, Flash.LogSize);
    // A game that is being played may have moved on to the other area.
    return (await liveLog(console)).area === area ? log : this.readLog(console);
  },

  async holdsLog(console, log) {
    if (!log) return true;
    const { area } = await liveLog(console);
    return !!area && holds(console, area + LogArea.LogOffset, log);
  },

  /** The old log counts until the new one is whole and has its mark. */
  async putLog(console, log = '') {
    const { area, generation } = await liveLog(console);
    const spare = spareArea(area);
    for (let page = spare; page < spare + LogArea.Size; page += Flash.PageSize)
      await erase(console, page, Flash.PageSize);
    for (const [address, bytes] of [
      [spare + LogArea.LogOffset, log],
      [spare, markFor(generation + 1)],
    ] as const) {
      await write(console, address, bytes);
      await verify(console, address, bytes);
    }
  },
};
