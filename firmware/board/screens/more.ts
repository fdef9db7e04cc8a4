/** The mazes that the title and the list of levels have no room for. */
import { Origin, kindOf } from '../../../shared/engine/origin.ts';
import { nextStep } from '../../../shared/saves/progress.ts';
import { trickyFactors } from '../../../shared/saves/sums.ts';
import { startGame } from '../actions/starting.ts';
import { guessAt } from '../maker.ts';
import { backTo, starredEntry, titleOf } from '../phrases.ts';
import { Screen } from '../runtime/screen.ts';
import type { View } from '../runtime/view.ts';
import { ownProfile, saves } from '../saves.ts';

const Place = { Master: 3 };

export function more(): View {
  'packed';
  const profile = ownProfile();
  const weak = trickyFactors(saves).slice(0, 2);
  const next = kindOf(nextStep(profile, weak[0]));
  const master = kindOf(Origin.Master);
  guessAt(next);
  return {
    title: words.sides.moreMazes,
    entries: [
      { label: words.entries.nextStep, go: () => startGame(next), note: titleOf(next) },
      { label: words.titles.topics, go: Screen.Topics, note: words.lines.topicsNote },
      { label: words.entries.tricky, go: Screen.Tricky, note: weak.join(' ') },
      starredEntry(profile, Origin.Master, () => startGame(master), words.lines.masterNote),
      { label: words.entries.smallBoard, go: Screen.SmallQuestions },
      { label: words.titles.progress, go: Screen.Progress },
      backTo(),
    ],
    onSelect: (place): void => {
      if (place === Place.Master) guessAt(master);
    },
  };
}
