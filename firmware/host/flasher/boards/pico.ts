import type { Bytes } from '../../../../shared/engine/bytes.ts';
import { BLANK } from '../../../../shared/saves/log.ts';
import { BOARDS } from '../../../profiles/boards.ts';
import { FileName, Flash } from '../../../profiles/pico/flash-map.ts';
import { erase, holds, read, verify, write } from '../memory.ts';
import { fileHeader } from '../storage-image.ts';
import type { Model } from './model.ts';

const LOG_HEADER = fileHeader(FileName.Log, Flash.LogSize);

/** Storage's third page. With no log it is blank, and the game makes one. */
function logPage(log: Bytes | undefined): Bytes {
  return log ? LOG_HEADER + log : BLANK.repeat(Flash.PageSize);
}

export const PICO: Model = {
  ...BOARDS.pico,
  title: 'Pico',
  advice: { ifSilent: 'picoSilent', toUpdate: 'picoUpdate' },
  programSize: Flash.LogPage - Flash.Start,
  logFile: FileName.Log,
  hitches: {},

  async readLog(console) {
    // After a cut update, Storage may not see a log that is still whole in its page.
    const address = (await holds(console, Flash.LogPage, LOG_HEADER))
      ? Flash.LogPage + Flash.FileHeader
      : await console.evaluate<number>(
          `(f=>f&&f.length==${Flash.LogSize}&&E.getAddressOf(f,true))(require('Storage').read('${FileName.Log}'))`,
        );
    return address ? read(console, address, Flash.LogSize) : undefined;
  },

  holdsLog: (console, log) => holds(console, Flash.LogPage, logPage(log)),

  async putLog(console, log) {
    await erase(console, Flash.LogPage, Flash.PageSize);
    await write(console, Flash.LogPage, logPage(log));
    await verify(console, Flash.LogPage, logPage(log));
  },
};
