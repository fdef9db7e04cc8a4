/** Moving through the maze. */
import { Switch } from '#profile/drivers/joystick.ts';
import { drawCell } from '#profile/drivers/painter.ts';
import { Timer, after } from '#profile/drivers/timers.ts';
import {
  factorTo,
  isFinished,
  isLost,
  isStepBack,
  step,
  takeHint,
  timeOf,
} from '../../../shared/engine/game.ts';
import { neighbour, twoDigits } from '../../../shared/engine/maze.ts';
import { Setting } from '../../../shared/saves/settings.ts';
import { Headroom } from '../../../shared/saves/tidying.ts';
import {
  drawClock,
  drawMessage,
  drawNote,
  explanation,
  dropPassedMarks,
  hasLeadingZeros,
  isOneWay,
  keepInView,
  markCells,
  markRefused,
  marked,
  overMaze,
  refused,
} from '../maze-view.ts';
import { Look } from '../paint/looks.ts';
import { explanationOf } from '../phrases.ts';
import { act } from '../runtime/navigator.ts';
import { Screen } from '../runtime/screen.ts';
import type { Action, View } from '../runtime/view.ts';
import { fill } from '../runtime/wording.ts';
import { settings } from '../saves.ts';
import { game, isLesson, manner, saveGame, startClock } from '../session.ts';
import { cue } from '../sound.ts';
// Last, since Espruino looks names up in order, and a move needs none of these.
import { makeRoom } from '../actions/tidying.ts';
import { win } from '../toy/win.ts';

const Ms = {
  /** Half a blink, so the cursor blinks once a second. */
  Tick: 500,
  Refusal: 200,
  Help: 30000,
  LongerHelp: 90000,
  Never: 1e9,
  BatteryCheck: 60000,
  /** A save blocks the game for a tenth of a second, so it waits for the player to be still this long. */
  Still: 1000,
  /** It looks for such a moment from this long before it is due. Any more would use up the log's headroom too soon. */
  SaveWindow: 4000,
  PerUnitSaved: 4000,
};

/** By the game's clock. Ms.Never in a resumed game, which offers no help until the player has stirred. */
let lastMoveMs: number;
let isFrameLit: boolean;
let showsEachStep: boolean;

function refuse(target: number): void {
  const cells = game.maze.cells;
  let text = words.messages.edge;
  markRefused(target < 0 ? game.cursor : target);
  after(Timer.Refusal, Ms.Refusal, () => markRefused(-1));
  if (isStepBack(game, target)) {
    drawNote(words.lines.oneWayStep);
    text = words.messages.pauseToGoBack;
  } else if (target >= 0) {
    const numbers = [cells[game.cursor], cells[target]];
    drawNote(explanationOf(game.factors, numbers[0], numbers[1]));
    text = fill(words.messages.noWay, numbers.map(hasLeadingZeros ? twoDigits : String));
  }
  drawMessage(text, Look.Warning);
  cue([330, 220], 60);
  if (lastMoveMs === Ms.Never) lastMoveMs = timeOf(game);
}

function afterMove(): Action {
  if (marked.length) dropPassedMarks();
  if (isFinished(game)) return IS_SMALL_SCREEN ? win : Screen.Finish;
  if (IS_SMALL_SCREEN) keepInView(game.cursor);
  if (explanation) drawNote('');
  cue([1760], 20);
  isFrameLit = true;
  lastMoveMs = timeOf(game);
  if (showsEachStep) markCells(takeHint(game));
  if (!manner.hasMoved) manner.saveByMs = Math.max(manner.saveByMs, lastMoveMs + Ms.SaveWindow);
  manner.hasMoved = true;
  if (isOneWay && !manner.isKnownLost && isLost(game)) {
    manner.isKnownLost = true;
    // `tick` does not run while that question is up.
    after(Timer.Save, Math.max(0, manner.saveByMs - lastMoveMs - Ms.SaveWindow), () => {
      if (manner.hasMoved) saveGame(Headroom.Still);
    });
    return Screen.Stuck;
  }
}

/** The tiles come first and the bookkeeping after, since each statement here delays the first pixel. */
function onPress(which: Switch): Action {
  if (which === Switch.Fire) return Screen.Pause;
  const maze = game.maze;
  const from = game.cursor;
  const target = neighbour(maze, from, which as number);
  const factor = factorTo(maze, from, target);
  if (factor) {
    if (refused >= 0) markRefused(-1);
    drawCell(maze, target, Look.Cursor);
    drawCell(maze, from, Look.Trail);
    drawMessage(maze.cells[from] + factor + '=' + maze.cells[target], Look.Sum);
  }
  step(game, target, factor);
  return factor ? afterMove() : refuse(target);
}

function tick(): void {
  const now = drawClock();
  if (manner.hasMoved && now + (now - lastMoveMs > Ms.Still ? Ms.SaveWindow : 0) > manner.saveByMs)
    saveGame(Headroom.Still);
  const delay = [Ms.Help, Ms.LongerHelp, Ms.Never][settings[Setting.HelpDelay]];
  const untilHelp = lastMoveMs + delay * manner.patience - now;
  if (untilHelp <= 0) return act(Screen.Help);
  const wasLit = isFrameLit;
  isFrameLit = !wasLit || !!settings[Setting.SteadyCursor];
  if (isFrameLit !== wasLit && refused !== game.cursor)
    drawCell(game.maze, game.cursor, isFrameLit ? Look.Cursor : Look.CursorUnlit);
  if (now % Ms.BatteryCheck < Ms.Tick) drawNote(explanation);
  scheduleTick(now, untilHelp);
}

/** Aims at the clock's next half second, but never so soon that the cursor would flicker. */
function scheduleTick(now: number, latest: number): void {
  const untilHalf = Ms.Tick - (now % Ms.Tick);
  after(Timer.Tick, Math.min(latest, untilHalf + (untilHalf < Ms.Refusal ? Ms.Tick : 0)), tick);
}

function onShow(): void {
  startClock();
  scheduleTick(timeOf(game), Ms.Never);
}

function playWith(text: string, look: Look, marks?: number[]): View {
  makeRoom(Headroom.Play);
  lastMoveMs = timeOf(game);
  isFrameLit = true;
  showsEachStep = isLesson();
  return overMaze({ onPress, onShow }, text, look, showsEachStep ? takeHint(game) : marks);
}

export function play(): View {
  manner.isKnownLost = manner.isKnownLost && game.cursor !== game.wrongTurn;
  return playWith(manner.isKnownLost ? words.messages.stillStuck : words.messages.playing, Look.Quiet);
}

export function resumed(): View {
  // The saves of the time already played are not needed again.
  makeRoom(Headroom.Start - game.elapsedMs / Ms.PerUnitSaved);
  const view = playWith(words.messages.resumed, Look.Quiet);
  lastMoveMs = Ms.Never;
  return view;
}

export function hint(): Action {
  const cells = takeHint(game);
  saveGame();
  if (!cells.length) return Screen.Stuck;
  const text = game.cursor === game.wrongTurn ? words.messages.nextStep : words.messages.wayBack;
  return playWith(text, Look.Sum, cells);
}
