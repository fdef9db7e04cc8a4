/** Every way into a game: a new maze, a code, a fixed maze or the saved game. */
import type { Switch } from '#profile/drivers/joystick.ts';
import { decodeRecipe } from '../../../shared/engine/code.ts';
import { type Game, type Puzzle, isLost, newGame } from '../../../shared/engine/game.ts';
import { gameKey } from '../../../shared/saves/keys.ts';
import { copied, load } from '../../../shared/saves/log.ts';
import {
  type Kind,
  Origin,
  Trait,
  hasTrait,
  kindOf,
  originIn,
  originOf,
} from '../../../shared/engine/origin.ts';
import type { Recipe } from '../../../shared/engine/recipe.ts';
import { decodeGame, savedCode, savedIsLed, savedOrigin } from '../../../shared/saves/saved-game.ts';
import { meet } from '../../../shared/saves/seen.ts';
import { Headroom } from '../../../shared/saves/tidying.ts';
import { type Order, headFor, orderKind, orderRecipe } from '../maker.ts';
import { Look } from '../paint/looks.ts';
import { backTo } from '../phrases.ts';
import { act, press } from '../runtime/navigator.ts';
import { drawFooter } from '../runtime/page.ts';
import { Screen } from '../runtime/screen.ts';
import type { Action } from '../runtime/view.ts';
import { saves } from '../saves.ts';
import { beginSession, endSession, fixedPuzzle, game, leadOn, learnFromGame, saveGame } from '../session.ts';
import { makeRoom } from './tidying.ts';

/** Few, since drawing one takes as long as a slice of the work. */
const PROGRESS_STEPS = 4;

function begin(begun: Game, isFromLog?: boolean): Screen {
  beginSession(begun, !!isFromLog, isLost(begun));
  if (begun.code) headFor(begun.kind);
  return isFromLog ? Screen.Resumed : Screen.Play;
}

/** Shows progress in the footer of whatever page is up. Presses made meanwhile go to the game. */
function whenMade(order: Order, start: (puzzle?: Puzzle) => Action): Action {
  const presses: Switch[] = [];
  let shownSteps = -1;
  if (order.puzzle || order.progress < 0) return start(order.puzzle);
  order.onProgress = (): void => {
    const steps = (order.progress * PROGRESS_STEPS) | 0;
    if (order.puzzle || steps < 0) {
      act(start(order.puzzle));
      while (presses.length) press(presses.shift()!);
    } else if (steps > shownSteps) {
      shownSteps = steps;
      drawFooter(words.labels.making + ' ' + '***'.repeat(steps).padEnd(PROGRESS_STEPS * 3, '.'));
    }
  };
  order.onProgress();
  return { onPress: (which) => void presses.push(which) };
}

function startPuzzle(isSeen: boolean, puzzle?: Puzzle): Action {
  if (puzzle) return begin(newGame(puzzle, isSeen));
  return { title: words.titles.sorry, body: [{ text: words.texts.noMaze }], entries: [backTo()] };
}

/** Makes room in the log. Returns a question if a game waits on the title, as a player has one at most. */
function clearTheWay(start: Action): Action {
  makeRoom(Headroom.Start);
  if (game || !load(saves, gameKey(saves))) return;
  const yes = (): Action => {
    endSession();
    return start;
  };
  const body = [{ text: words.texts.waitingLost, style: Look.Quiet }];
  return { title: words.titles.newGame, question: words.questions.newGame, body, yes, no: Screen.Title };
}

/** A code leaves the origin to its recipe. */
export function startRecipe(recipe: Recipe, origin?: number): Action {
  const question = clearTheWay(() => startRecipe(recipe, origin));
  if (question) return question;
  return whenMade(orderRecipe(origin || originOf(recipe), recipe), (puzzle) =>
    startPuzzle(!!puzzle && meet(saves, puzzle), puzzle),
  );
}

export function startGame(kind: Kind): Action {
  const origin = originIn(kind);
  const question = clearTheWay(() => startGame(kind));
  if (question) return question;
  if (OWN_CODE && origin === Origin.OwnMaze) return startRecipe(decodeRecipe(OWN_CODE)!);
  if (!hasTrait(kind, Trait.Fixed)) return whenMade(orderKind(kind), (puzzle) => startPuzzle(false, puzzle));
  const puzzle = fixedPuzzle(origin, OWN_MAZE)!;
  return startPuzzle(meet(saves, puzzle), puzzle);
}

/** Another maze with the same answers, or the same maze if it is a fixed one. */
export function playAgain(): Action {
  if (originIn(game.kind) === Origin.Tricky) return Screen.Tricky;
  if (game.code) return startGame(game.kind);
  return startPuzzle(true, game);
}

export function restart(): Action {
  makeRoom(Headroom.Start);
  learnFromGame();
  beginSession(newGame(game, true), false, false);
  saveGame();
  return Screen.Play;
}

export function giveUp(): Action {
  endSession();
  return Screen.Title;
}

/** A saved game that cannot be used is dropped, and `otherwise` happens. */
export function resumeSavedGame(otherwise: Action): Action {
  'packed';
  const saved = copied(load(saves, gameKey(saves)));
  const code = savedCode(saved);
  const origin = savedOrigin(saved);
  const resume = (puzzle?: Puzzle): Action => {
    const resumed = puzzle && decodeGame(saved, puzzle);
    leadOn(!!resumed && savedIsLed(saved));
    if (resumed) return begin(resumed, true);
    endSession();
    return otherwise;
  };
  if (hasTrait(kindOf(origin), Trait.Fixed))
    return resume(code ? undefined : fixedPuzzle(origin, copied(load(saves, gameKey(saves) + 1))));
  const recipe = code && decodeRecipe(code);
  // A topic is saved as the first topic, and only its code tells which it is.
  const byCode = recipe && origin >= Origin.Tricky ? originOf(recipe) : origin;
  return recipe && Math.min(byCode, Origin.FirstTopic) === origin
    ? whenMade(orderRecipe(byCode, recipe), resume)
    : resume();
}
