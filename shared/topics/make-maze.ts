/** The way in to all three generators: a name or a code gives a maze, or the reason why not. */
import { MAKERS } from '../mazes/makers.ts';
import type { MadeMaze } from '../mazes/recipes.ts';
import { refusalText } from '../mazes/refusal-text.ts';
import { type Refusal, isRefusal } from '../mazes/refusal.ts';
import { bestMaze } from '../mazes/seeds.ts';
import type { TwistName } from '../mazes/twists/twist.ts';
import { UsageError } from '../text/errors.ts';
import { quote } from '../text/quote.ts';
import { type Order, planOf } from './orders.ts';

export function makeMaze(order: Order): MadeMaze | Refusal {
  const plan = planOf(order);
  return isRefusal(plan) ? plan : bestMaze(plan, MAKERS);
}

export function mazeOfCode(code: string, twist?: TwistName): MadeMaze | Refusal {
  return makeMaze({ code, twist });
}

/** The maze of a code as typed, or an error that says in English what is wrong with it. */
export function mazeFromCode(code: string, twist?: TwistName): MadeMaze {
  const made = mazeOfCode(code, twist);
  if (isRefusal(made)) throw new UsageError(`Cannot use the code ${quote(code)}: ${refusalText(made)}`);
  return made;
}
