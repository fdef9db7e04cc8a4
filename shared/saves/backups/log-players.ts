/** All that a log knows of its players, read by the code that the board reads it with. */
import type { Bytes } from '../../engine/bytes.ts';
import { Trait, hasTrait, kindOf } from '../../engine/origin.ts';
import { currentPlayer, gamesIn, nameIn, profileOf, starsIn } from '../players.ts';
import { nextStep } from '../progress.ts';
import { strugglesOf, sumsOf, trickyFactors } from '../sums.ts';
import { EVERYONE, ORIGINS, openLog } from './log-in-memory.ts';
import type { PlayerProgress } from './player-progress.ts';
import { printable } from '../../text/quote.ts';
import { originName, recordsIn } from './log-records.ts';

function starsByName(profile: Bytes): PlayerProgress['stars'] {
  const earned = ORIGINS.filter(
    (origin) => hasTrait(kindOf(origin), Trait.Stars) && starsIn(profile, origin),
  );
  return Object.fromEntries(
    earned.map((origin) => [originName(origin), starsIn(profile, origin) as 1 | 2 | 3]),
  );
}

function progressOf(log: Bytes, player: number): PlayerProgress {
  const saves = openLog(log, player);
  const profile = profileOf(saves, player);
  const tricky = trickyFactors(saves);
  const struggles = strugglesOf(saves);
  const tried = sumsOf(saves, 0).filter(({ right, wrong }) => right || wrong);
  return {
    name: printable(nameIn(profile)) || String(player + 1),
    isCurrent: player === currentPlayer(saves),
    games: gamesIn(profile),
    ...(struggles && { struggles }),
    stars: starsByName(profile),
    records: recordsIn(log, player),
    sums: Object.fromEntries(tried.map(({ factor, right, wrong }) => [factor, { right, wrong }])),
    tricky,
    next: originName(nextStep(profile, tricky[0])),
  };
}

/** The places that have a player. The first is always there. */
export function placesIn(log: Bytes): number[] {
  return EVERYONE.filter((player) => !player || profileOf(openLog(log), player));
}

export function playersIn(log: Bytes): PlayerProgress[] {
  return placesIn(log).map((player) => progressOf(log, player));
}
