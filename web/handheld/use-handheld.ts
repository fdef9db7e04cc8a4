import { useLayoutEffect, useState } from 'preact/hooks';
import { DEFAULT_PANEL } from '#profile/panels.ts';
import type { Start } from '../../firmware/host/assemble.ts';
import { decodeRecipe } from '../../shared/engine/code.ts';
import { misfitOnHandheld } from '../../shared/mazes/handheld.ts';
import { takeStick } from '../input/controls.ts';
import { wantedBy } from '../links.ts';
import { loadProgram } from '../programs.ts';
import { puzzleOf } from '../puzzles.ts';
import type { Session } from '../session.ts';
import { piezo } from '../sound.ts';
import { BrowserLog } from './browser-log.ts';
import { Handheld } from './handheld.ts';

/** The address's maze, if it has one. Nothing if the handheld cannot play that maze. */
async function startOf(session: Session): Promise<Start | undefined> {
  const wanted = wantedBy(session.link);
  const puzzle = wanted && (await puzzleOf(wanted));
  if (puzzle && 'key' in puzzle) session.tell(puzzle);
  if (!puzzle || 'key' in puzzle) return {};
  if (puzzle.twist || misfitOnHandheld(puzzle.maze)) return undefined;
  return decodeRecipe(puzzle.code) ? { code: puzzle.code } : { maze: puzzle.maze };
}

interface Running {
  handheld?: Handheld;
  /** Whether the address names a maze that the handheld cannot play. It then starts as usual. */
  isMisfit?: boolean;
}

/** Runs the virtual board for as long as the look is open, and draws the look again at each of its changes. */
export function useHandheld(session: Session): Running {
  const [shown, show] = useState<Running>({});
  useLayoutEffect(() => {
    const open = new AbortController();
    const { signal } = open;
    const switchOn = async (): Promise<void> => {
      const [program, start] = await Promise.all([
        loadProgram(session.language, DEFAULT_PANEL),
        startOf(session),
      ]);
      if (signal.aborted) return;
      const running: Handheld = new Handheld({
        program,
        start: start ?? {},
        store: new BrowserLog(),
        onChange: () => show({ handheld: running, isMisfit: !start }),
        onSound: (hz, inMs) => piezo.play(hz, inMs),
      });
      const letGo = takeStick({
        press: (name) => running.press(name),
        release: (name) => (name ? running.release(name) : running.releaseAll()),
      });
      document.addEventListener(
        'visibilitychange',
        () => (document.hidden ? running.stop() : running.run()),
        { signal },
      );
      addEventListener('pagehide', () => running.stop(), { signal });
      signal.onabort = () => {
        letGo();
        running.stop();
        piezo.play(0, 0);
        // Not in the midst of drawing.
        queueMicrotask(() => session.store.saveSettings({ isHandheld: false }));
      };
      session.store.saveSettings({ isHandheld: true });
      show({ handheld: running, isMisfit: !start });
    };
    switchOn().catch(() => session.tell({ key: 'notLoaded' }));
    return () => open.abort();
  }, [session.language, session.link]);
  return shown;
}
