/** Times `flash` on the emulated boards, until the new game has started. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildFirmware } from '../../firmware/host/build.ts';
import { stringOf } from '../../shared/text/latin1.ts';
import { PluggedBoard } from '../emulator/plugged-board.ts';
import { runMicrobit } from '../microbit/rig.ts';
import { stateWith } from '../microbit/state.ts';
import { runPico } from '../pico/rig.ts';
import { EMPTY_LOG, nearlyFullLog } from '../support/logs.ts';
import { type Measurement, atMost } from './measurement.ts';

/** Over an earlier game with records. */
export async function measureFlash(): Promise<Measurement[]> {
  const { files } = await buildFirmware({ panel: 'ili9341' });
  const log = { name: 'maze.log', content: EMPTY_LOG };
  const pico = new PluggedBoard('pico');
  try {
    pico.storage = (await runPico({ files: [...files, log], script: ['wait 1'] })).flash;
    await pico.plugIn();
    await pico.gameStart();
    // The board's clock runs with the wall's while it waits for the host, so the host's share counts too.
    const emulatedStart = await pico.evaluate('getTime()');
    const wallStart = performance.now();
    const { stdout } = await pico.succeeds('flash');
    const wall = (performance.now() - wallStart) / 1000;
    const emulated = (await pico.evaluate('getTime()')) - emulatedStart;
    if (!stdout.includes('is installed')) throw new Error(`Nothing was installed: ${stdout}`);
    return [
      atMost('Full install', emulated, 10, 's'),
      atMost('The same by the wall clock, as the emulator is slower than a Pico', wall, undefined, 's'),
    ];
  } finally {
    await pico.discard();
  }
}

/** By the emulator's clock, from power on. That includes Espruino's five seconds to start, and the build. */
async function secondsToFlashMicrobit(state?: Buffer): Promise<number> {
  const board = new PluggedBoard('microbit');
  try {
    if (state) board.storage = state;
    await board.plugIn('--report', 'report');
    const { stdout } = await board.succeeds('flash');
    await board.unplug();
    if (!stdout.includes('is installed')) throw new Error(`Nothing was installed: ${stdout}`);
    return JSON.parse(readFileSync(join(board.folder, 'report'), 'utf8')).time_ms / 1000;
  } finally {
    await board.discard();
  }
}

export async function measureMicrobitFlash(): Promise<Measurement[]> {
  const { files } = await buildFirmware({ board: 'microbit', lang: 'de' });
  const played = await runMicrobit({
    files,
    flash: stateWith(stringOf(nearlyFullLog())),
    script: ['settle'],
  });
  return [
    atMost('micro:bit: a first install, from plugging in', await secondsToFlashMicrobit(), 30, 's'),
    atMost(
      'micro:bit: an update with a full log, from plugging in',
      await secondsToFlashMicrobit(played.flash),
      30,
      's',
    ),
  ];
}
