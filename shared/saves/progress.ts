/** A player's count of games and stars, and what to play next. */
import { type Bytes, byte, overwritten, packNumbers } from '../engine/bytes.ts';
import { type Game } from '../engine/game.ts';
import { type Saves, Slot, keyOf } from './keys.ts';
import { store } from './log.ts';
import { Origin, originIn } from '../engine/origin.ts';
import { Profile, gamesIn, profileOf, starsIn } from './players.ts';
import { PATH } from '../engine/origin-table.ts';
import { amountOf, isTimesOrDivide } from '../engine/rules.ts';
import { starsFor } from '../engine/stars.ts';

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
  // Both families start at 2.
  if (amount > 1) return amount + (isTimesOrDivide(weakest!) ? Origin.FirstTable - 2 : Origin.FirstTopic - 2);
  let place = PATH.length - 1;
  while (place && starsIn(profile, PATH.charCodeAt(place - 1)) < 2) place--;
  return PATH.charCodeAt(place);
}
