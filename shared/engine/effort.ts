/** What a game that has ended, at the goal or not, says about its player. */
import { type Game, Tally } from './game.ts';

/** Luck can take a wiggler nearly this far. */
const FEWEST_STEPS = 10;
/** A game that is left after fewer has hardly begun. */
const FEWEST_SLIPS = 5;

/** The steps onto a new cell. */
export function rightStepsIn(game: Game): number {
  let steps = 0;
  game.factors.forEach((_, place) => (steps += game.tally[place]));
  return steps;
}

/**
 * Whether its steps and slips count towards the player's sums. Whoever wiggles the stick hits the edge, goes
 * to and fro, and repeats what was refused. Many slips alone are no sign: the child who struggles makes the most.
 */
export function wasTrying(game: Game): boolean {
  const steps = rightStepsIn(game);
  return steps >= FEWEST_STEPS && game.tally[Tally.Aimless] < steps;
}

/** A game that a teacher should hear of, whether the child was trying or had taken to guessing. */
export function isStruggle(slips: number, rightSteps: number): boolean {
  return slips > rightSteps && slips >= FEWEST_SLIPS;
}
