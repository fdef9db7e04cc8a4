import { FINISH_RESERVE, Key } from '../../../shared/saves/keys.ts';
import { store } from '../../../shared/saves/log.ts';
import { forgetLines } from '../paint/text.ts';
import { lightUp } from '../power.ts';
import { act } from '../runtime/navigator.ts';
import { Screen } from '../runtime/screen.ts';
import type { Action } from '../runtime/view.ts';
import { saves } from '../saves.ts';
import { endSession, isInProgress } from '../session.ts';

const Trouble = {
  LongestMessage: 90,
  /** A game that fails this often is given up, so that it cannot lock the device. */
  MostErrors: 3,
};

let errors = 0;

function recover(): Action {
  if (errors >= Trouble.MostErrors) endSession();
  if (isInProgress) return Screen.Pause;
  errors = 0;
  return Screen.Title;
}

export function showError(error: { stack?: string }): void {
  const message = String(error).substr(0, Trouble.LongestMessage);
  // Handling the error hides Espruino's own report, which tools look for.
  print('Uncaught ' + message);
  // What was typed at the console, by a person or by Linux probing for a modem, is no fault of the game's.
  if (String(error.stack).includes('at REPL')) return;
  errors++;
  forgetLines();
  act({
    title: words.titles.oops,
    body: [{ text: words.texts.oops }],
    entries: [{ label: words.entries.goOn, go: recover }],
  });
  lightUp();
  store(saves, Key.Error, message, FINISH_RESERVE);
}
