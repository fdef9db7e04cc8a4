/** A player's count of games and stars, and what to play next. */
import { type Bytes, byte, overwritten, packNumbers } from '../engine/bytes.ts';
import { type Game } from '../engine/game.ts';
import { type Saves, Slot, keyOf } from './keys.ts';
import { store } from './log.ts';
import { Origin, originIn } from '../engine/origin.ts';
import { Profile, gamesIn, profileOf, starsIn } from './players.ts';
import { Level } from '../engine/recipe.ts';
import { amountOf, isTimesOrDivide } from '../engine/rules.ts';
import { starsFor } from '../engine/stars.ts';

/** Origins. Add N to the first two for count-N and table-N. */
const Topic = { Count: 13, Table: 24, Tens: 37, CrossingTen: 38, Doubles: 39 };

/** Returns false if the log is full. */
export function addFinish(saves: Saves, game: Game): boolean {
  const origin = originIn(game.kind);
  const before = profileOf(saves, saves.player);
  const profile = overwritten(before, Profile.NameLength, packNumbers([gamesIn(before) + 1]));
  const stars = Math.max(starsFor(game), starsIn(profile, origin));
  return store(
    saves,
    keyOf(saves, Slot.Profile),
    overwritten(profile, Profile.StarsStart + origin, byte(stars)),
  );
}

/** An origin: the topic of the weakest sum, or else the step after the furthest that has two stars. */
export function nextStep(profile: Bytes, weakest: string | undefined): number {
  const amount = weakest ? amountOf(weakest) : 0;
  if (amount > 1) return (isTimesOrDivide(weakest!) ? Topic.Table : Topic.Count) + amount;
  // Roughly the order in which schools teach them.
  // prettier-ignore
  const path = [
    Level.Starter, Topic.Count + 2, Topic.Count + 10, Topic.Count + 5, Topic.Tens, Level.Easy, Topic.Doubles,
    Topic.Table + 2, Topic.Table + 10, Topic.Table + 5, Topic.CrossingTen, Level.Classic, Topic.Table + 3,
    Topic.Table + 4, Topic.Table + 8, Level.Hard, Topic.Table + 6, Topic.Table + 9, Topic.Table + 7,
    Topic.Table + 11, Topic.Table + 12, Level.Expert, Origin.Master,
  ];
  let place = path.length - 1;
  while (place && starsIn(profile, path[place - 1]) < 2) place--;
  return path[place];
}
