/** What a finished game is worth. */
import { type Game, Spoiled, whyNoRecord } from './game.ts';
import { Trait, hasTrait } from './origin.ts';

/** Time to work each sum out, but not to count on fingers. */
const FLUENT_TENTHS_A_MOVE = 80;

/** One for a finish, two for an accurate one without help, three for no slip at a steady pace. */
export function starsOfRun(spoiled: Spoiled, slips: number, tenths: number, routeLength: number): number {
  if (spoiled !== Spoiled.No) return 1;
  return slips || tenths > routeLength * FLUENT_TENTHS_A_MOVE ? 2 : 3;
}

export function starsFor(game: Game): number {
  if (!hasTrait(game.kind, Trait.Stars)) return 0;
  return starsOfRun(whyNoRecord(game), game.slips, (game.elapsedMs / 100) | 0, game.maze.route.length);
}
