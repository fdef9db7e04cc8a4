/** Draws the game: the maze, and the three lines below it. */
import { Charge, batteryCharge } from '#profile/drivers/battery.ts';
import { drawBand, drawCell, drawMaze, useTiling } from '#profile/drivers/painter.ts';
import { Timer, after } from '#profile/drivers/timers.ts';
import { Room, Row, Screen as Panel, tilingFor } from '#profile/layout.ts';
import { hasVisited, timeOf } from '../../shared/engine/game.ts';
import { goalOf } from '../../shared/engine/maze.ts';
import { Trait, hasTrait } from '../../shared/engine/origin.ts';
import { isTwoWay } from '../../shared/engine/rules.ts';
import { Setting } from '../../shared/saves/settings.ts';
import { formatClock } from '../../shared/engine/time-text.ts';
import { Look, Style } from './paint/looks.ts';
import { drawLine, forgetLines } from './paint/text.ts';
import { titleOf } from './phrases.ts';
import type { View } from './runtime/view.ts';
import { itemsOf } from './runtime/wording.ts';
import { settings } from './saves.ts';
import { game, manner, startClock, stopClock } from './session.ts';
import { bringIntoView, drawViewport, openViewport } from './small-screen/viewport.ts';

type Cells = number[] | Uint8Array;

const SECOND_MS = 1000;
/** The cells of the solution that a small screen moves on by each second. */
const TOUR_STEP = 4;

/** The cells of a hint, or of the solution. */
export let marked: Cells;
export let refused = -1;
export let message: string;
export let messageLook: Look;
export let label: string;
export let explanation: string;
export let clock: string;
export let isOneWay: boolean;
export let hasLeadingZeros: boolean;
let toured: number;

/** Draws a cell as the game has it now. */
export function drawAsItIs(cell: number): void {
  let look: Look = marked.indexOf(cell) >= 0 ? Look.Route : hasVisited(game, cell);
  if (cell === goalOf(game.maze)) look = Look.Goal;
  drawCell(game.maze, cell, cell === refused ? Look.Refused : cell === game.cursor ? Look.Cursor : look);
}

function paintViewport(): void {
  drawViewport(game.visited, Look.Trail);
  drawAsItIs(game.cursor);
  drawAsItIs(goalOf(game.maze));
  marked.forEach(drawAsItIs);
}

/** Scrolls a small screen, if the cell or a neighbour is out of view. */
export function keepInView(cell: number): void {
  if (bringIntoView(cell)) paintViewport();
}

/** The stick is busy with the question, so a solution that does not fit is scrolled through, over and over. */
function tourSolution(): void {
  if (marked !== game.maze.route) return;
  keepInView(marked[Math.min(toured, marked.length - 1)]);
  toured = toured < marked.length + TOUR_STEP ? toured + TOUR_STEP : 0;
}

/** Marks this cell in place of the one before, or none for -1. */
export function markRefused(cell: number): void {
  const before = refused;
  refused = cell;
  if (cell >= 0) drawAsItIs(cell);
  if (before >= 0) drawAsItIs(before);
}

/** Marks these cells in place of the ones before. */
export function markCells(cells: Cells): void {
  const before = marked;
  marked = cells;
  before.forEach(drawAsItIs);
  cells.forEach(drawAsItIs);
}

/** A hint stays while the player follows it. */
export function dropPassedMarks(): void {
  if (marked[0] === game.cursor) marked = (marked as number[]).slice(1);
  else markCells([]);
}

/** Why the last step was refused, or for "" the label. */
export function drawNote(text: string): void {
  const warning =
    (explanation = text) || (HAS_BATTERY_GAUGE && batteryCharge() === Charge.Low && words.lines.batteryLow);
  drawLine(Row.Note, warning || label, (warning ? Look.Warning : Look.Quiet) | Style.Centred);
}

export function drawMessage(text: string, look: Look): void {
  drawLine(Row.Last, (message = text), (messageLook = look), Panel.MessageWidth);
}

/** Returns the time that it shows. */
export function drawClock(): number {
  const ms = timeOf(game);
  const text = settings[Setting.HiddenClock] ? ' ' : formatClock((ms / SECOND_MS) | 0);
  if (text !== clock)
    drawBand(
      Panel.MessageWidth,
      Row.Last,
      Panel.Width - Panel.MessageWidth,
      text.padStart(Room.Clock),
      Look.Text,
      IS_SMALL_SCREEN ? 0 : Panel.Margin,
    );
  clock = text;
  return ms;
}

function keepTime(): void {
  startClock();
  if (IS_SMALL_SCREEN) tourSolution();
  after(Timer.Tick, SECOND_MS - (drawClock() % SECOND_MS), keepTime);
}

/** Where the factors that do not fit their line begin. They take the label's place. */
function breakIn(rules: string): number {
  return rules.lastIndexOf(' ', Room.Line);
}

function paintGame(): void {
  const maze = game.maze;
  const rules = maze.rules;
  const tiling = tilingFor(maze.width, maze.height);
  const isBig = tiling.areaHeight < Panel.MazeHeight && rules.length <= Room.BigLine;
  hasLeadingZeros = !!hasTrait(game.kind, Trait.Zeros);
  marked = [];
  refused = -1;
  clock = '';
  forgetLines();
  if (IS_SMALL_SCREEN) {
    openViewport(maze, tiling, hasLeadingZeros, game.cursor);
    drawViewport(game.visited, Look.Trail);
  } else {
    useTiling(tiling, hasLeadingZeros);
    drawMaze(maze, game.visited);
  }
  drawAsItIs(goalOf(maze));
  drawLine(
    isBig ? Row.Factors - 1 : Row.Factors,
    rules.length > Room.Line
      ? IS_SMALL_SCREEN
        ? rules.substr(0, breakIn(rules))
        : game.factors.join('')
      : rules,
    Look.Status | Style.Centred | (isBig ? Style.Big : 0),
  );
  if (manner.wasPainted) return;
  manner.wasPainted = true;
  isOneWay = !isTwoWay(rules);
  label = itemsOf(words.labels.ways)[isOneWay ? 1 : 0];
  if (hasTrait(game.kind, Trait.Named)) label = titleOf(game.kind[0]) + ', ' + label;
  if (IS_SMALL_SCREEN) {
    if (label.length > Room.Line) label = titleOf(game.kind[0]);
    if (rules.length > Room.Line) label = rules.substr(breakIn(rules) + 1);
  }
}

/** Puts the maze behind a view, with a message below it. The clock runs for as long as the view is up. */
export function overMaze(view: View, text: string, look: Look, marks?: Cells): View {
  view.showsMaze = true;
  view.art = (before): number => {
    if (before.showsMaze && manner.wasPainted) startClock();
    else paintGame();
    markRefused(-1);
    if (IS_SMALL_SCREEN) {
      toured = 0;
      keepInView(game.cursor);
    }
    drawAsItIs(game.cursor);
    if (marks) markCells(marks);
    drawMessage(text, look);
    explanation = '';
    if (!view.question) drawNote('');
    drawClock();
    return Row.Note;
  };
  view.onShow = view.onShow || keepTime;
  view.onHide = stopClock;
  return view;
}
