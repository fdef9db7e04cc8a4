import { expect, onTestFinished, test } from 'vitest';
import { serialConnection, systemBinding } from '../../cli/serial-ports.ts';
import { buildFirmware } from '../../firmware/host/build.ts';
import { PICO } from '../../firmware/host/flasher/boards/pico.ts';
import { programImage } from '../../firmware/host/flasher/storage-image.ts';
import { decodeBackup } from '../../shared/backups/backup-format.ts';
import { downloaded } from './browser.ts';
import { Cable, installPage, outcome, press, stopTimers } from './install-serial.ts';

const hasImage = !!process.env.ESPRUINO_PICO_IMAGE;
if (!hasImage)
  process.stderr.write(
    '*** SKIPPED: the page did not flash the emulated Pico, as ESPRUINO_PICO_IMAGE is not set. ***\n',
  );

test.skipIf(!hasImage)(
  'with no timer running, the page installs the game on the emulated Pico, and backs it up',
  async () => {
    const { PluggedBoard } = await import('../emulator/plugged-board.ts');
    const pico = new PluggedBoard('pico');
    onTestFinished(() => pico.discard());
    await pico.plugIn();
    const cable = new Cable(serialConnection(await systemBinding(), pico.port));
    const page = await installPage(cable, { hash: '#install&lang=es' });
    await stopTimers(page);
    await press(page, 'Instalar');
    expect(await outcome(page)).toContain('instalado, comprobado y en marcha');
    const { bytes } = await downloaded(page, () => press(page, 'Guardar una copia de seguridad'));
    await outcome(page);
    await pico.unplug();
    const storage = pico.storage.toString('latin1');
    expect(
      storage.startsWith(programImage((await buildFirmware({ lang: 'es' })).files, PICO.programSize)),
    ).toBe(true);
    expect(storage.endsWith(decodeBackup(bytes.toString(), 'download'))).toBe(true);
  },
);
