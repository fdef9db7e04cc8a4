import type { Bytes } from '../../../shared/engine/bytes.ts';
import { type Board, speedUp, startProgram, whileStopped, withBoard } from './board.ts';
import { type Records, guardingLog, putLog, recordsOf } from './records.ts';
import { FlashFailure } from './messages.ts';
import type { SafetyCopies } from './safety-copies.ts';
import { survey } from './survey.ts';
import type { Connect } from './transport.ts';

/** Leaves the board running its program, if it had to be interrupted or was found stopped. */
async function resume(board: Board, hasGame: boolean): Promise<void> {
  const isStopped = hasGame && !(await board.console.evaluate('global.NUMBER_MAZE'));
  if (isStopped || board.console.interrupted) await startProgram(board);
}

/**
 * Reads while the game runs, so that a maze in progress is not disturbed. A tidying that was cut off is read from its
 * copy, and the game completes it as it resumes. With no game the copy must stay: Espruino wipes a log that is alone.
 */
export function readRecords(connect: Connect, copies: SafetyCopies): Promise<Records> {
  return withBoard(connect, async (board) => {
    const { hasGame, foreign } = await survey(board);
    if (!foreign.length) await speedUp(board);
    const records = await recordsOf(board, copies);
    await resume(board, hasGame);
    return records;
  });
}

/** Replaces the board's records. `onCopy` is told where those that it had are kept. */
export function replaceRecords(
  connect: Connect,
  copies: SafetyCopies,
  log: Bytes,
  onCopy: (where: string) => void,
): Promise<void> {
  return withBoard(connect, async (board) => {
    const { hasGame, foreign } = await survey(board);
    if (!hasGame || foreign.length) {
      await resume(board, hasGame);
      throw new FlashFailure({ key: hasGame ? 'notAlone' : 'notInstalled' });
    }
    await whileStopped(board, async () => {
      const before = await recordsOf(board, copies);
      const copy = await guardingLog(board, copies, before.log, () => putLog(board, log));
      if (copy) onCopy(copy);
    });
  });
}
