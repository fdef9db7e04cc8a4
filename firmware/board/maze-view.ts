/** Draws the game: the maze, and the three lines below it. */
import { Charge, batteryCharge } from '#profile/drivers/battery.ts';
import { Timer, after } from '#profile/drivers/timers.ts';
import { Room, Row, Screen as Panel, tilingFor } from '#profile/layout.ts';
import { hasVisited, timeOf } from '../../shared/engine/game.ts';
import { goalOf } from '../../shared/engine/maze.ts';
import { Trait, hasTrait } from '../../shared/engine/origin.ts';
import { isTwoWay } from '../../shared/engine/rules.ts';
import { Setting } from '../../shared/saves/settings.ts';
import { formatClock } from '../../shared/engine/time-text.ts';
import { Look, Style } from './paint/looks.ts';
import { drawBand, drawLine, forgetLines } from './paint/text.ts';
import { drawCell, drawMaze, useTiling } from './paint/tiles.ts';
import { titleOf } from './phrases.ts';
import type { View } from './runtime/view.ts';
import { itemsOf } from './runtime/wording.ts';
import { settings } from './saves.ts';
import { game, manner, startClock, stopClock } from './session.ts';

type Cells = number[] | Uint8Array;

const CLOCK_COLUMNS = 7;
const SECOND_MS = 1000;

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

/** Draws a cell as the game has it now. */
export function drawAsItIs(cell: number): void {
  let look: Look = marked.indexOf(cell) >= 0 ? Look.Route : hasVisited(game, cell);
  if (cell === goalOf(game.maze)) look = Look.Goal;
  drawCell(game.maze, cell, cell === refused ? Look.Refused : cell === game.cursor ? Look.Cursor : look);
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
  const warning = (explanation = text) || (batteryCharge() === Charge.Low && words.lines.batteryLow);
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
      text.padStart(CLOCK_COLUMNS),
      Look.Text,
      Panel.Margin,
    );
  clock = text;
  return ms;
}

function keepTime(): void {
  startClock();
  after(Timer.Tick, SECOND_MS - (drawClock() % SECOND_MS), keepTime);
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
  useTiling(tiling, hasLeadingZeros);
  drawMaze(maze, game.visited);
  drawAsItIs(goalOf(maze));
  drawLine(
    isBig ? Row.Factors - 1 : Row.Factors,
    rules.length > Room.Line ? game.factors.join('') : rules,
    Look.Status | Style.Centred | (isBig ? Style.Big : 0),
  );
  if (manner.wasPainted) return;
  manner.wasPainted = true;
  isOneWay = !isTwoWay(rules);
  label = itemsOf(words.labels.ways)[isOneWay ? 1 : 0];
  if (hasTrait(game.kind, Trait.Named)) label = titleOf(game.kind[0]) + ', ' + label;
}

/** Puts the maze behind a view, with a message below it. The clock runs for as long as the view is up. */
export function overMaze(view: View, text: string, look: Look, marks?: Cells): View {
  view.showsMaze = true;
  view.art = (before): number => {
    if (before.showsMaze && manner.wasPainted) startClock();
    else paintGame();
    markRefused(-1);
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
