import type { Bytes } from '../../../../shared/engine/bytes.ts';
import { mergeLogs } from '../../../../shared/saves/backups/merge-logs.ts';
import { BLANK, LOG_MAGIC } from '../../../../shared/saves/log.ts';
import { BOARDS } from '../../../profiles/boards.ts';
import { FileName, Flash } from '../../../profiles/pico/flash-map.ts';
import { Spare, copyAddress, spentUpTo, usedPartOf } from '../../../profiles/pico/spare-page.ts';
import type { BoardConsole } from '../console.ts';
import { erase, holds, read, verify, write } from '../memory.ts';
import { fileHeader } from '../storage-image.ts';
import type { Model } from './model.ts';

const LOG_HEADER = fileHeader(FileName.Log, Flash.LogSize);

/** Storage's third page. With no log it is blank, and the game makes one. */
function logPage(log: Bytes | undefined): Bytes {
  return log ? LOG_HEADER + log : BLANK.repeat(Flash.PageSize);
}

/** Where the mark is of a whole copy that a tidying left in the spare page, or -1. */
async function waitingMark(console: BoardConsole): Promise<number> {
  return (await read(console, Spare.Marks, Spare.MarksSize)).lastIndexOf(LOG_MAGIC);
}

async function readCopy(console: BoardConsole): Promise<Bytes | undefined> {
  const mark = await waitingMark(console);
  if (mark < 0) return undefined;
  return usedPartOf(await read(console, copyAddress(mark), Flash.LogSize)).padEnd(Flash.LogSize, BLANK);
}

async function readFile(console: BoardConsole): Promise<Bytes | undefined> {
  // After a cut update, Storage may not see a log that is still whole in its page.
  const address = (await holds(console, Flash.LogPage, LOG_HEADER))
    ? Flash.LogPage + Flash.FileHeader
    : await console.evaluate<number>(
        `(f=>f&&f.length==${Flash.LogSize}&&E.getAddressOf(f,true))(require('Storage').read('${FileName.Log}'))`,
      );
  return address ? read(console, address, Flash.LogSize) : undefined;
}

export const PICO: Model = {
  ...BOARDS.pico,
  title: 'Pico',
  advice: { ifSilent: 'picoSilent', toUpdate: 'picoUpdate' },
  programSize: Flash.LogPage - Flash.Start,
  logFile: FileName.Log,
  hitches: {},

  /**
   * The copy is read first, since a game that is starting may spend it meanwhile. The two are merged, since an
   * earlier release knows of no copy, and may have logged more games beside it.
   */
  readLog: async (console) => mergeLogs(await readCopy(console), await readFile(console)),

  holdsLog: async (console, log) =>
    (await waitingMark(console)) < 0 && holds(console, Flash.LogPage, logPage(log)),

  async putLog(console, log) {
    await erase(console, Flash.LogPage, Flash.PageSize);
    await write(console, Flash.LogPage, logPage(log));
    await verify(console, Flash.LogPage, logPage(log));
    // Or the game would put the copy in this log's place as it starts.
    const mark = await waitingMark(console);
    if (mark < 0) return;
    await write(console, Spare.Marks, spentUpTo(mark));
    await verify(console, Spare.Marks, spentUpTo(mark));
  },
};
