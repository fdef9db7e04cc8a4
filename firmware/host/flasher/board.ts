import type { Hitch, Model } from './boards/model.ts';
import { BoardConsole } from './console.ts';
import { Link } from './link.ts';
import { FlashFailure } from './messages.ts';
import { type Connect, USUAL_BAUD } from './transport.ts';

const START_LIMIT_MS = 20_000;
const WATCHDOG_SECONDS = 20;

export interface Board {
  console: BoardConsole;
  model: Model;
  port: string;
  version: string;
  /** The chip's own number. Boards of one kind share a USB serial number. */
  serial: string;
}

export function isRecent(version: string, { identity: { oldestEspruino: oldest } }: Model): boolean {
  const [major, minor] = version.split('v').map((part) => parseInt(part));
  return major > oldest.major || (major === oldest.major && minor >= oldest.minor);
}

export function oldestEspruino({ identity: { oldestEspruino: oldest } }: Model): string {
  return `${oldest.major}v${oldest.minor}`;
}

/** The board may be starting. And a run that was cut off may have left the console at its fast speed. */
async function answers(console: BoardConsole, models: Model[]): Promise<boolean> {
  const line = models.find(({ serialLine }) => serialLine)?.serialLine;
  if (!line) return console.wake();
  // The board runs what comes at the wrong speed, so it must get little of that.
  if ((await console.answersWithNoise(line.startMs)) && (await console.wakeAt(line.fastBaud))) return true;
  return (await console.wake()) || console.wakeAt(line.fastBaud);
}

async function identify(console: BoardConsole, { name: port, models }: Link): Promise<Board> {
  if (!(await answers(console, models)))
    throw new FlashFailure(
      { key: 'silent', gaps: { port } },
      ...models.map(({ advice }) => ({ key: advice.ifSilent })),
    );
  const name = await console.word('process.env.BOARD');
  const model = models.find(({ identity }) => identity.espruinoName === name);
  if (!model) {
    const board = models.map(({ title }) => title).join(' / ');
    const needed = models.map(({ identity }) => identity.espruinoName).join(' / ');
    throw new FlashFailure({ key: 'wrongBoard', gaps: { port, found: name, board, needed } });
  }
  const version = await console.word('process.env.VERSION');
  if (!isRecent(version, model)) {
    const gaps = { board: model.title, found: version, needed: oldestEspruino(model) };
    throw new FlashFailure({ key: 'oldEspruino', gaps }, { key: model.advice.toUpdate });
  }
  const [serial, found] = await console.evaluate<[string, number]>('[getSerial(),process.env.STORAGE]');
  const needed = model.Flash.Pages * model.Flash.PageSize;
  if (found !== needed)
    throw new FlashFailure({ key: 'wrongStorage', gaps: { found, needed } }, { key: model.advice.toUpdate });
  return { console, model, port, version, serial };
}

/** Only for a board on which nothing prints. */
export async function speedUp({ console, model: { serialLine } }: Board): Promise<void> {
  if (serialLine) await console.changeBaud(serialLine.fastBaud, serialLine.setUp(serialLine.fastBaud));
}

async function slowDown({ console, model: { serialLine } }: Board): Promise<void> {
  if (serialLine) await console.changeBaud(USUAL_BAUD, serialLine.setUp(USUAL_BAUD));
}

/** Does some work on a board that is fit for the game, and closes its port whatever happens. */
export async function withBoard<Result>(
  connect: Connect,
  work: (board: Board) => Promise<Result>,
): Promise<Result> {
  const link = await Link.open(connect);
  try {
    const board = await identify(new BoardConsole(link), link);
    // Other tools expect the usual speed. If the board has gone, the work's own result matters more.
    return await work(board).finally(() => slowDown(board).catch(() => {}));
  } finally {
    await link.close();
  }
}

/** Leaves nothing running that could write to flash, or run from it while it is erased. */
async function stopProgram({ console, model }: Board): Promise<void> {
  // A watchdog outlives reset(), which ends deep sleep. Only in automatic mode is it still kicked.
  await console.restart(`E.enableWatchdog(${WATCHDOG_SECONDS}),reset()`, model.serialLine);
  await console.wake();
  // Files such as .boot0 run again after a reset.
  await console.evaluate(`clearInterval(),clearWatch(),E.enableWatchdog(${WATCHDOG_SECONDS})`);
}

/** Starts whatever Storage holds. A reboot would do it too, but drops the USB connection. */
export async function startProgram(board: Board): Promise<void> {
  // The program itself may reboot, which brings back the usual speed.
  await slowDown(board);
  await board.console.restart('load()', board.model.serialLine);
}

async function startGame(board: Board): Promise<Hitch | undefined> {
  await startProgram(board);
  const { hitches } = board.model;
  const start = await board.console.waitForGlobal('NUMBER_MAZE', START_LIMIT_MS, Object.keys(hitches));
  if (start.started) return hitches[start.hitch ?? ''];
  throw new FlashFailure(
    start.error
      ? { key: 'gameThrew', gaps: { error: start.error } }
      : { key: 'gameSilent', gaps: { seconds: START_LIMIT_MS / 1000 } },
    { key: 'installAgain' },
  );
}

/** Stops the program, does some work on flash, and sees the game start. */
export async function whileStopped<Result>(
  board: Board,
  work: () => Promise<Result>,
): Promise<{ result: Result; hitch?: Hitch }> {
  await stopProgram(board);
  await speedUp(board);
  const result = await work().catch(async (error: unknown) => {
    // If nothing was erased yet, the board goes back to what it was doing.
    await board.console.tryToRun('load()');
    throw error;
  });
  return { result, hitch: await startGame(board) };
}
