import { Origin, kindOf } from '../../../shared/engine/origin.ts';
import { gamesIn, starsIn } from '../../../shared/saves/players.ts';
import { nextStep } from '../../../shared/saves/progress.ts';
import { trickyFactors } from '../../../shared/saves/sums.ts';
import { backTo, titleOf } from '../phrases.ts';
import { Screen } from '../runtime/screen.ts';
import type { View } from '../runtime/view.ts';
import { ownProfile, saves } from '../saves.ts';

export function progress(): View {
  'packed';
  const profile = ownProfile();
  const weak = trickyFactors(saves).slice(0, 2);
  let stars = 0;
  for (let origin = 0; origin < Origin.End; origin++) stars += starsIn(profile, origin);
  return {
    title: words.titles.progress,
    body: [
      { text: words.labels.games, aside: '' + gamesIn(profile) },
      { text: words.labels.stars, aside: '' + stars },
      { text: words.titles.tricky, aside: weak.join(' ') || '-' },
      { text: words.entries.nextStep, aside: titleOf(kindOf(nextStep(profile, weak[0]))) },
      { text: words.texts.stars },
    ],
    entries: [backTo(Screen.More)],
  };
}
