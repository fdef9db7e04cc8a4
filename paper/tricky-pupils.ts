import { factsForMaze, factsThatAre } from '../shared/tutor/knowledge.ts';
import { parseLevel } from '../shared/topics/level-names.ts';
import { type Wish, mazeSeries } from '../shared/mazes/maze-series.ts';
import { Level } from '../shared/engine/recipe.ts';
import type { Pupil } from './pack.ts';
import { type Pupil as Player, labelledForPrint } from './progress/pupils.ts';
import type { Typeface } from './typeface.ts';

/** Tricky facts come first, then tricky factors, then shaky facts. Nothing for a player with none of them. */
export function trickyWish({ tricky, trickyFacts = [], facts = {} }: Player): Wish | undefined {
  if (tricky.length && !trickyFacts.length) return { level: Level.Tricky, tricky: tricky.slice(0, 2) };
  const weak = [...trickyFacts, ...factsThatAre(facts, 'shaky')];
  return weak.length ? { level: parseLevel(factsForMaze(facts, weak).join(' ')) } : undefined;
}

function wishFor(player: Player): Wish {
  return trickyWish(player) ?? { level: parseLevel(player.next) };
}

/** A player with no tricky sums yet gets what they should practise next. */
export function trickyPupils(players: Player[], typeface: Typeface): Pupil[] {
  return labelledForPrint(players, typeface).map((player) => ({
    name: player.label,
    mazes: (seed) => mazeSeries(wishFor(player), seed),
  }));
}
