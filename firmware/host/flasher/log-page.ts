import type { Bytes } from '../../../shared/engine/bytes.ts';
import { Flash } from '#profile/flash-map.ts';
import type { Board } from './board.ts';
import { erase, holds, verify, write } from './memory.ts';
import { mergeLogs } from '../../../shared/backups/merge-logs.ts';
import { FlashFailure } from './messages.ts';
import type { SafetyCopies } from './safety-copies.ts';
import { logPageImage } from './storage-image.ts';
import { readLog } from './survey.ts';

export interface Records {
  log: Bytes | undefined;
  /** The log includes what the host kept from an update that was cut off. */
  recovered: boolean;
}

export async function recordsOf(board: Board, copies: SafetyCopies): Promise<Records> {
  const current = await readLog(board.console);
  const log = mergeLogs(await copies.owed(board.serial), current);
  return { log, recovered: log !== current };
}

export async function putLog({ console }: Board, log: Bytes | undefined): Promise<void> {
  const page = logPageImage(log);
  if (await holds(console, Flash.LogPage, page)) return;
  await erase(console, Flash.LogPage);
  await write(console, Flash.LogPage, page);
  await verify(console, Flash.LogPage, page);
}

/**
 * Does work that puts the board's records at risk. The host has a copy first, and the
 * board is owed them until the work has succeeded. Returns where the copy is.
 */
export async function guardingLog(
  board: Board,
  copies: SafetyCopies,
  log: Bytes | undefined,
  work: () => Promise<void>,
): Promise<string | undefined> {
  const copy = log && (await copies.keepLog(log, `board-${board.serial}`));
  if (log) await copies.owe(board.serial, log);
  try {
    await work();
  } catch (error) {
    if (!copy || !(error instanceof FlashFailure)) throw error;
    throw new FlashFailure(...error.messages, { key: 'recordsAreSafe', gaps: { where: copy } });
  }
  await copies.settle(board.serial);
  return copy;
}
