/** What the B and menu buttons do, on a board that has them. Every screen works without them. */
import { Switch } from '#profile/drivers/joystick.ts';
import { isInProgress } from '../session.ts';
import { screen, view } from './navigator.ts';
import { Screen } from './screen.ts';
import type { Action } from './view.ts';

function backFromMenu(): Action {
  const back = view.entries!.find((entry) => entry.label === words.entries.back);
  if (back) return back.go;
  return screen === Screen.Pause ? Screen.Play : home();
}

/** The pause menu during a game, and otherwise the title. */
function home(): Action {
  // Only the title has a page to its left.
  if (view.left) return;
  return isInProgress ? Screen.Pause : Screen.Title;
}

export function goBack(which: Switch): Action {
  // The self-test takes every button, and the wait for a maze cannot be left.
  if (view.onPress && !view.showsMaze && !view.spelling) return view.title ? view.onPress(which) : undefined;
  if (which === Switch.Menu) return screen === Screen.Pause && view.entries ? Screen.Play : home();
  if (view.showsMaze)
    return screen === Screen.Solution ? view.no : view.question ? Screen.Play : Screen.Pause;
  if (view.spelling) return view.onPress!(Switch.Left);
  if (view.entries) return backFromMenu();
  if (view.choices) return view.onChoice!(0);
  // Where "no" is work, it is an answer that leads on.
  if (typeof view.no === 'number') return view.no;
  return screen === Screen.SmallQuestions ? Screen.More : Screen.Title;
}
