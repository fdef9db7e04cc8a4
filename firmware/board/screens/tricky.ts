import { Origin, kindOf } from '../../../shared/engine/origin.ts';
import { trickyFactors } from '../../../shared/saves/sums.ts';
import { startGame } from '../actions/starting.ts';
import { backTo } from '../phrases.ts';
import { Screen } from '../runtime/screen.ts';
import type { Action } from '../runtime/view.ts';
import { saves } from '../saves.ts';

/** A maze of the two weakest sums, if there are any. */
export function tricky(): Action {
  const weak = trickyFactors(saves).slice(0, 2).join(' ');
  if (weak) return startGame(kindOf(Origin.Tricky, weak));
  return {
    title: words.titles.tricky,
    body: [{ text: words.texts.noTricky }],
    entries: [backTo(Screen.More)],
  };
}
