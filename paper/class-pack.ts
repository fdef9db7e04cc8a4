/** A class's sheets without poor mazes, and the seed that prints them again. */
import { Seeds } from '../shared/engine/recipe.ts';
import { goodMazes } from '../shared/mazes/maze-series.ts';
import type { Sheet } from './layout.ts';
import { type Pupil, type Week, classSheets, collected } from './pack.ts';

/** The search for a seed stops after this many mazes. */
const MOST_TO_SEARCH = 1500;

interface SeedChoice {
  seed: number;
  onlyGood: boolean;
  /** Whether a later seed will do as well. */
  isFree: boolean;
}

/**
 * A plain seed must keep giving the pack that it always gave. So this looks for one whose pack has nothing to pass
 * over, and failing that writes a + after the seed, which stands for `onlyGood`.
 */
export async function classPack(
  pupils: Pupil[],
  { seed, onlyGood, isFree }: SeedChoice,
  week: Week,
  onSheet?: (done: number) => void | Promise<void>,
): Promise<{ sheets: Sheet[]; seed: number | string }> {
  let poor = 0;
  const choosy = pupils.map((pupil) => ({
    ...pupil,
    mazes: (first: number) => goodMazes(pupil.mazes(first), () => poor++),
  }));
  for (let made = 0; ; seed = (seed + 1) % Seeds.Count, poor = 0) {
    const sheets = await collected(classSheets(onlyGood ? choosy : pupils, seed, week), onSheet);
    made += sheets.length + poor;
    if (!poor) return { sheets, seed };
    if (!isFree || made > MOST_TO_SEARCH) return { sheets, seed: `${seed}+` };
  }
}
