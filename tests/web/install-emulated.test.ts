import { expect, onTestFinished, test } from 'vitest';
import { serialConnection, systemBinding } from '../../cli/serial-ports.ts';
import { buildFirmware } from '../../firmware/host/build.ts';
import { modelsFor } from '../../firmware/host/flasher/boards/all.ts';
import { programImage } from '../../firmware/host/flasher/storage-image.ts';
import { decodeBackup } from '../../shared/journal/backup-format.ts';
import { PluggedBoard } from '../emulator/plugged-board.ts';
import { downloaded } from './browser.ts';
import { Cable, installPage, outcome, press, stopTimers } from './install-serial.ts';

/** A micro:bit loses what it is sent while it restarts, so only a Pico can do without the page's timers. */
test.for([
  { name: 'pico', variable: 'ESPRUINO_PICO_IMAGE', hasTimers: false },
  { name: 'microbit', variable: 'ESPRUINO_MICROBIT_HEX', hasTimers: true },
])(
  'the page installs the game on the emulated $name, and backs it up',
  async ({ name, variable, hasTimers }, { skip }) => {
    if (!process.env[variable]) {
      process.stderr.write(
        `*** SKIPPED: the page did not flash the emulated ${name}, as ${variable} is not set. ***\n`,
      );
      skip();
    }
    const [{ identity, programSize }] = modelsFor(name);
    const board = new PluggedBoard(name);
    onTestFinished(() => board.discard());
    await board.plugIn();
    const cable = new Cable(serialConnection(await systemBinding(), board.port));
    cable.usbId = { usbVendorId: identity.usbVendor, usbProductId: identity.usbProduct };
    const page = await installPage(cable, { hash: '#install&lang=es' });
    if (!hasTimers) await stopTimers(page);
    await press(page, 'Instalar');
    expect(await outcome(page)).toContain('instalado, comprobado y en marcha');
    const { bytes } = await downloaded(page, () => press(page, 'Guardar una copia'));
    await outcome(page);
    await board.unplug();
    const storage = board.storage.toString('latin1');
    const { files } = await buildFirmware({ board: name, lang: 'es' });
    expect(storage.startsWith(programImage(files, programSize))).toBe(true);
    expect(storage.includes(decodeBackup(bytes.toString(), 'download'))).toBe(true);
  },
);
