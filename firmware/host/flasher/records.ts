import type { Bytes } from '../../../shared/engine/bytes.ts';
import type { Board } from './board.ts';
import { mergeLogs } from '../../../shared/saves/backups/merge-logs.ts';
import { FlashFailure } from './messages.ts';
import type { SafetyCopies } from './safety-copies.ts';

export interface Records {
  log: Bytes | undefined;
  /** The log includes what the host kept from an update that was cut off. */
  recovered: boolean;
}

export async function recordsOf(board: Board, copies: SafetyCopies): Promise<Records> {
  const current = await board.model.readLog(board.console);
  const log = mergeLogs(await copies.owed(board.serial), current);
  return { log, recovered: log !== current };
}

export async function putLog({ console, model }: Board, log: Bytes | undefined): Promise<void> {
  if (!(await model.holdsLog(console, log))) await model.putLog(console, log);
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
