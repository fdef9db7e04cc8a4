import { Origin, kindOf } from '../../../shared/engine/origin.ts';
import { startGame } from '../actions/starting.ts';
import { guessAt, headFor } from '../maker.ts';
import { backTo, starredEntry } from '../phrases.ts';
import { Screen } from '../runtime/screen.ts';
import type { View } from '../runtime/view.ts';
import { itemsOf } from '../runtime/wording.ts';
import { ownProfile } from '../saves.ts';

export function levels(): View {
  'packed';
  const profile = ownProfile();
  const entries = itemsOf(words.lines.levelNotes)
    .slice(0, OWN_MAZE || OWN_CODE ? Origin.OwnMaze + 1 : Origin.OwnMaze)
    .map((note, origin) => starredEntry(profile, origin, () => startGame(kindOf(origin)), note));
  // The level under the pointer is made while the player decides.
  guessAt(kindOf(0));
  return {
    title: words.titles.levels,
    entries: entries.concat([backTo()]),
    right: { label: words.sides.moreMazes, go: Screen.More },
    onSelect: (origin): void => {
      if (origin < Origin.Figure1) headFor(kindOf(origin));
    },
  };
}
