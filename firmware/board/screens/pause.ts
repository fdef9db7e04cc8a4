import { backToWrongTurn } from '../../../shared/engine/game.ts';
import { meet } from '../../../shared/saves/seen.ts';
import { giveUp, restart } from '../actions/starting.ts';
import { Look } from '../paint/looks.ts';
import { batteryText } from '../phrases.ts';
import { Screen } from '../runtime/screen.ts';
import type { Action, View } from '../runtime/view.ts';
import { fill } from '../runtime/wording.ts';
import { saves } from '../saves.ts';
import { game, leaveSession, saveGame } from '../session.ts';

export function pause(): View {
  'packed';
  const noRecord = words.texts.setsNoRecord;
  const goBack = (): Action => {
    backToWrongTurn(game);
    return Screen.Play;
  };
  const leave = (): Action => {
    leaveSession();
    return Screen.Title;
  };
  // Now that its code is known, the maze could be entered again.
  meet(saves, game);
  return {
    title: words.titles.paused,
    body: game.code ? [{ text: fill(words.lines.code, [game.code]), style: Look.Sum }] : [],
    entries: [
      { label: words.entries.resume, go: Screen.Play },
      { label: words.entries.hint, go: Screen.Hint },
      { label: words.entries.wrongTurn, go: goBack },
      { label: words.entries.restart, confirm: words.questions.restart, note: noRecord, go: restart },
      {
        label: words.entries.solution,
        confirm: words.questions.showSolution,
        note: noRecord,
        go: Screen.Solution,
      },
      {
        label: words.titles.newGame,
        confirm: words.questions.newGame,
        note: words.texts.gameLost,
        go: giveUp,
      },
      { label: words.titles.settings, go: Screen.Settings },
    ],
    right: { label: words.sides.mainMenu, go: leave },
    notice: saveGame() ? '' : words.lines.memoryFull,
    footer: batteryText(),
  };
}
