import type { BuildOptions, Firmware } from '../../firmware/host/assemble.ts';
import { Failure } from '../../shared/text/errors.ts';
import { printable } from '../../shared/text/quote.ts';
import { bytesOf, stringOf } from '../../shared/text/latin1.ts';
import { hasUnfinishedGame, withoutUnfinishedGame } from '../../shared/saves/backups/unfinished-game.ts';
import { DataFolder, defaultDataFolder } from '../data-folder.ts';
import type { Recorder } from '../script/recorder.ts';
import { LARGEST_SEED, type Setup } from '../script/script.ts';
import type { DisplayChoice } from '../terminal/displays.ts';
import { Player } from './player.ts';
import { Session } from './session.ts';
import { SourceWatcher } from './watch.ts';

export interface PlayOptions {
  display: DisplayChoice;
  seed?: number;
  data?: string;
  record?: string;
  /** If given, the sources are watched, and this is called when one changes. */
  rebuild?: () => Promise<Firmware>;
}

/** A copy with no unfinished game, or nothing if this one has none. */
function withoutSavedGame(stored: Uint8Array): Uint8Array | undefined {
  const log = stringOf(stored);
  return hasUnfinishedGame(log) ? bytesOf(withoutUnfinishedGame(log)) : undefined;
}

function watchSources(rebuild: () => Promise<Firmware>, sources: string[], player: Player): SourceWatcher {
  const watcher = new SourceWatcher(async () => {
    const startedAt = performance.now();
    try {
      const firmware = await rebuild();
      watcher.cover(firmware.sources ?? []);
      player.reload(firmware, startedAt);
    } catch (error) {
      if (error instanceof Failure) player.showProblem(error.message);
      else player.fail(error);
    }
  });
  watcher.cover(sources);
  return watcher;
}

/** Loaded only when needed, for a quick launch. */
async function openRecorder(path: string, setup: Setup): Promise<Recorder> {
  const { Recorder } = await import('../script/recorder.ts');
  return Recorder.open(path, setup);
}

/** Plays in this process's terminal until the player quits. */
export async function play(firmware: Firmware, build: BuildOptions, options: PlayOptions): Promise<void> {
  const seed = options.seed ?? Math.floor(Math.random() * LARGEST_SEED);
  const folder = new DataFolder(options.data ?? defaultDataFolder());
  const stored = folder.open();
  folder.close();
  // Whoever names a maze wants that maze. A folder named with --data is a board's flash, and acts like one.
  const altered =
    stored && (build.maze || build.code) && !options.data ? withoutSavedGame(stored) : undefined;
  const log = altered ?? stored;
  const setup = { ...build, panel: firmware.panel, seed, log };
  const recorder = options.record === undefined ? undefined : await openRecorder(options.record, setup);
  const session = new Session({
    firmware,
    seed,
    folder,
    log,
    isLogAltered: !!altered,
    onStimulus: (done) => recorder?.add(done),
  });
  const player = new Player(session, options.display, recorder);
  const watcher = options.rebuild && watchSources(options.rebuild, firmware.sources ?? [], player);
  try {
    await player.play();
  } finally {
    watcher?.close();
    await recorder?.close();
  }
  if (recorder?.problem) throw recorder.problem;
  if (recorder) console.error(`Recorded. To replay it: number-maze run ${printable(recorder.path)}`);
  // The screen that showed it has gone.
  if (player.problem) throw new Failure(player.problem);
}
