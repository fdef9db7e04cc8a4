import type { Bytes } from '../../../shared/engine/bytes.ts';
import { BLANK } from '../../../shared/saves/log.ts';
import { type Board, startProgram, whileStopped, withBoard } from './board.ts';
import type { Hitch, Model } from './boards/model.ts';
import { erase, holds, read, verify, write, writeCode } from './memory.ts';
import { FlashFailure, type Message } from './messages.ts';
import { guardingLog, putLog, recordsOf } from './records.ts';
import type { SafetyCopies } from './safety-copies.ts';
import { type StoredFile, WORD, fileHeader, programImage } from './storage-image.ts';
import { survey } from './survey.ts';
import type { Connect } from './transport.ts';

type Outcome = 'installed' | 'unchanged';

export interface Dialogue {
  say(message: Message): void;
  /** The share of the game that has been written, up to 1. */
  progress(share: number): void;
  confirm(question: Message): Promise<boolean>;
}

/** Where the first word of the name is, for each file that Espruino runs by itself. The loader's comes last. */
function triggersIn(program: Bytes, { FileName, Flash, preludes }: Model): number[] {
  const names = [...preludes.map(({ name }) => name), FileName.Loader];
  return names.map((name) => program.indexOf(fileHeader(name, Flash.LoaderSize)) + WORD);
}

/** In this order, a cut at any point leaves a board that starts, and no half-written code that runs. */
async function writeProgram(
  board: Board,
  program: Bytes,
  log: Bytes | undefined,
  dialogue: Dialogue,
): Promise<void> {
  const { console, model } = board;
  const { Start, PageSize } = model.Flash;
  const triggers = triggersIn(program, model);
  // Until the first word of its name is written, a file is one that Espruino does not run.
  const disarmed = triggers.reduce(
    (bytes, at) => bytes.slice(0, at) + BLANK.repeat(WORD) + bytes.slice(at + WORD),
    program,
  );
  for (let page = PageSize; page < program.length; page += PageSize)
    await erase(console, Start + page, PageSize);
  // A board that starts with its first page blank erases all of Storage, so that is kept brief.
  await erase(console, Start, PageSize, writeCode(Start, disarmed.slice(0, WORD)));
  await write(console, Start + WORD, disarmed.slice(WORD), (share) => dialogue.progress(share));
  await verify(console, Start, disarmed);
  await putLog(board, log);
  for (const at of triggers) {
    await console.evaluate(writeCode(Start + at, program.slice(at, at + WORD)));
    await verify(console, Start + at, program.slice(at, at + WORD));
  }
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
  const { console, model } = board;
  const { log, recovered } = await recordsOf(board, copies);
  const unchanged = await holds(console, model.Flash.Start, program);
  if (unchanged && (await model.holdsLog(console, log))) {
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
  filesFor: (model: Model) => Promise<StoredFile[]>,
  copies: SafetyCopies,
  dialogue: Dialogue,
): Promise<Outcome | Hitch> {
  return withBoard(connect, async (board) => {
    const { model, version, port } = board;
    const { Flash } = model;
    dialogue.say({ key: 'found', gaps: { board: model.title, version, port } });
    const program = programImage(await filesFor(model), model.programSize);
    const { foreign } = await survey(board);
    if (foreign.length) await askToErase(board, foreign, dialogue);
    const { result, hitch } = await whileStopped(board, async () => {
      if (foreign.length) {
        const storage = await read(board.console, Flash.Start, Flash.Pages * Flash.PageSize);
        dialogue.say({
          key: 'copiedFiles',
          gaps: { where: await copies.keepStorage(storage, board.serial) },
        });
      }
      return update(board, program, copies, dialogue);
    });
    return hitch ?? result;
  });
}
