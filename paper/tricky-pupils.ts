import { parseLevel } from '../shared/mazes/level-names.ts';
import { type Wish, mazeSeries } from '../shared/mazes/maze-series.ts';
import { Level } from '../shared/engine/recipe.ts';
import type { Pupil } from './pack.ts';
import { type Pupil as Player, labelledForPrint } from './progress/pupils.ts';
import type { Typeface } from './typeface.ts';

/** A player with no tricky sums yet gets what they should practise next. */
export function trickyPupils(players: Player[], typeface: Typeface): Pupil[] {
  return labelledForPrint(players, typeface).map(({ label, tricky, next }) => {
    const wish: Wish = tricky.length
      ? { level: Level.Tricky, tricky: tricky.slice(0, 2) }
      : { level: parseLevel(next) };
    return { name: label, mazes: (seed) => mazeSeries(wish, seed) };
  });
}
