/** The questions that come up below the maze. */
import { backToWrongTurn, takeSolution } from '../../../shared/engine/game.ts';
import { giveUp, restart } from '../actions/starting.ts';
import { drawAsItIs, markCells, overMaze } from '../maze-view.ts';
import { Look } from '../paint/looks.ts';
import { Screen } from '../runtime/screen.ts';
import type { Action, View } from '../runtime/view.ts';
import { game, manner, saveGame } from '../session.ts';

function offer(question: string, yes: Action, no: Action): View {
  return overMaze({ question, yes, no }, words.messages.wayToHints, Look.Quiet);
}

export function help(): View {
  'packed';
  const offerSolution = offer(words.questions.showSolution, Screen.Solution, Screen.Help);
  return offer(words.questions.needHelp, offer(words.questions.restart, restart, offerSolution), () => {
    manner.patience *= 2;
    return Screen.Play;
  });
}

export function solution(): View {
  const route = takeSolution(game);
  saveGame();
  const playOn = (): Action => {
    markCells([]);
    return Screen.Play;
  };
  const view = { question: words.questions.newGame, yes: giveUp, no: playOn };
  return overMaze(view, words.messages.solution, Look.Sum, route);
}

export function stuck(): View {
  const goBack = (): Action => {
    const from = game.cursor;
    backToWrongTurn(game);
    drawAsItIs(from);
    return Screen.Play;
  };
  const view = { question: words.questions.wrongTurn, yes: goBack, no: Screen.Play };
  return overMaze(view, words.messages.stuck, Look.Warning);
}
