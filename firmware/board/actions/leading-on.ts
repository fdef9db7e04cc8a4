/** What Play starts: a few tiny mazes that show each step, and from then on the player's next step. */
import { Timer, after } from '#profile/drivers/timers.ts';
import { type Kind, Origin, kindOf } from '../../../shared/engine/origin.ts';
import { Level } from '../../../shared/engine/recipe.ts';
import { gamesIn } from '../../../shared/saves/players.ts';
import { nextStep } from '../../../shared/saves/progress.ts';
import { trickyFactors } from '../../../shared/saves/sums.ts';
import { guessAt } from '../maker.ts';
import type { Action } from '../runtime/view.ts';
import { ownProfile, saves } from '../saves.ts';
import { leadOn } from '../session.ts';
import { startGame, startRecipe } from './starting.ts';

/** Each is a row or a column larger than the one before. Their routes start at 1, 8 and 5. */
const Lessons = { Count: 3, SmallestSide: 3, LargestNumber: 9, FirstSeed: 5 };

/** Nothing while the player has lessons left. */
function nextKind(): Kind | false {
  const profile = ownProfile();
  return gamesIn(profile) >= Lessons.Count && kindOf(nextStep(profile, trickyFactors(saves)[0]));
}

export function playNext(): Action {
  const kind = nextKind();
  const lesson = gamesIn(ownProfile());
  leadOn(true);
  if (kind) return startGame(kind);
  const recipe = {
    level: Level.None,
    width: Lessons.SmallestSide + (lesson >> 1),
    height: Lessons.SmallestSide + (lesson && 1),
    rules: '+1 -1',
    largest: Lessons.LargestNumber,
    seed: Lessons.FirstSeed + lesson,
  };
  return startRecipe(recipe, Origin.SmallOwnFactors);
}

/** Makes the maze while the player reads. It waits for the screen to be lit, and ends if the screen is left. */
export function getReadyToPlay(): void {
  after(Timer.Tick, 0, () => {
    const kind = nextKind();
    if (kind) guessAt(kind);
  });
}
