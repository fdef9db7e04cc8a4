import type { Bytes } from '../../../shared/engine/bytes.ts';
import { Flash } from '#profile/flash-map.ts';
import { BLANK } from '../../../shared/saves/log.ts';
import { type Board, startProgram, whileStopped, withBoard } from './board.ts';
import { guardingLog, putLog, recordsOf } from './log-page.ts';
import { erase, holds, read, verify, write, writeCode } from './memory.ts';
import { FlashFailure, type Message } from './messages.ts';
import type { SafetyCopies } from './safety-copies.ts';
import { type StoredFile, WORD, logPageImage, programImage } from './storage-image.ts';
import { survey } from './survey.ts';
import type { Connect } from './transport.ts';

type Outcome = 'installed' | 'unchanged';

export interface Dialogue {
  say(message: Message): void;
  /** The share of the game that has been written, up to 1. */
  progress(share: number): void;
  confirm(question: Message): Promise<boolean>;
}

/** In this order, a cut at any point leaves a board that starts, and no half-written code that runs. */
async function writeProgram(
  board: Board,
  program: Bytes,
  log: Bytes | undefined,
  dialogue: Dialogue,
): Promise<void> {
  const { console } = board;
  // Until the first word of its name is written, the loader is a file that Espruino does not run.
  const disarmed = program.slice(0, WORD) + BLANK.repeat(WORD) + program.slice(2 * WORD);
  await erase(console, Flash.Start + Flash.PageSize);
  // A board that starts with its first page blank erases the log's page too, so that is kept brief.
  await erase(console, Flash.Start, writeCode(Flash.Start, disarmed.slice(0, WORD)));
  await write(console, Flash.Start + WORD, disarmed.slice(WORD), (share) => dialogue.progress(share));
  await verify(console, Flash.Start, disarmed);
  await putLog(board, log);
  await console.evaluate(writeCode(Flash.Start + WORD, program.slice(WORD, 2 * WORD)));
  await verify(console, Flash.Start, program.slice(0, Flash.FileHeader));
}

async function askToErase(board: Board, names: string[], dialogue: Dialogue): Promise<void> {
  dialogue.say({ key: 'foreignFiles', gaps: { names: names.join(', ') } });
  if (await dialogue.confirm({ key: 'mayErase' })) return;
  if (board.console.interrupted) await startProgram(board);
  throw new FlashFailure({ key: 'declined' });
}

async function update(
  board: Board,
  program: Bytes,
  copies: SafetyCopies,
  dialogue: Dialogue,
): Promise<Outcome> {
  const { console } = board;
  const { log, recovered } = await recordsOf(board, copies);
  const unchanged = await holds(console, Flash.Start, program);
  if (unchanged && (await holds(console, Flash.LogPage, logPageImage(log)))) {
    await copies.settle(board.serial);
    return 'unchanged';
  }
  const copy = await guardingLog(board, copies, log, () =>
    unchanged ? putLog(board, log) : writeProgram(board, program, log, dialogue),
  );
  if (recovered) dialogue.say({ key: 'putBack' });
  if (copy) dialogue.say({ key: 'keptRecords', gaps: { where: copy } });
  return unchanged ? 'unchanged' : 'installed';
}

/** Installs the game, keeping the records. Returns once the game has been checked and seen to start. */
export async function flash(
  connect: Connect,
  files: StoredFile[],
  copies: SafetyCopies,
  dialogue: Dialogue,
): Promise<Outcome> {
  const program = programImage(files);
  return withBoard(connect, async (board) => {
    dialogue.say({ key: 'found', gaps: { version: board.version, port: board.port } });
    const { foreign } = await survey(board.console);
    if (foreign.length) await askToErase(board, foreign, dialogue);
    return whileStopped(board, async () => {
      if (foreign.length) {
        const storage = await read(board.console, Flash.Start, Flash.Pages * Flash.PageSize);
        dialogue.say({
          key: 'copiedFiles',
          gaps: { where: await copies.keepStorage(storage, board.serial) },
        });
      }
      return update(board, program, copies, dialogue);
    });
  });
}
