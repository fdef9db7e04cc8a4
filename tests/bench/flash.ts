/** Times `flash` on the emulated Pico, over an earlier game with records, until the new one has started. */
import { buildFirmware } from '../../firmware/host/build.ts';
import { PluggedBoard } from '../emulator/plugged-board.ts';
import { runPico } from '../pico/rig.ts';
import { EMPTY_LOG } from '../support/logs.ts';
import { type Measurement, atMost } from './measurement.ts';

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
