/** The rules of one game: moves, slips, hints, the clock, and what spoils a record. */
import { type Bytes, byte } from './bytes.ts';
import { Direction, type Maze, goalOf, neighbour } from './maze.ts';
import type { Kind } from './origin.ts';
import { factorBetween } from './rules.ts';
import { nearestFactor } from './slip.ts';

/** Why a run sets no record. These numbers are saved. */
export const enum Spoiled {
  No,
  ByHint,
  SeenBefore,
  /** The power went while the maze was in view, so some of its time was never counted. */
  ByPowerCut,
  BySlips,
}

export const Penalty = { WrongTurnMs: 15000, MovesPerSlip: 5 };

/** Rules have eight factors at most, and the last three slips are kept. */
export const Tally = { FirstWrong: 8, Aimless: 16, Size: 17, MissedBytes: 6 };

/** Backing out of a dead end is a part of play, so it counts for less. */
const Aimless = { StepBack: 1, Push: 3 };
/** A child may try each wrong neighbour in turn. Only a slip beyond that is aimless. */
const MOST_WRONG_WAYS = 3;

export interface Puzzle {
  maze: Maze;
  kind: Kind;
  /** "" and 0 for a maze that was not generated. */
  code: string;
  seed: number;
}

export interface Game extends Puzzle {
  cursor: number;
  /** The last cell of the route that the cursor stood on. */
  wrongTurn: number;
  /** A bit for each cell, lowest bit first. */
  visited: Uint8Array;
  slips: number;
  factors: string[];
  /**
   * For each of them the steps onto a new cell; from Tally.FirstWrong on, the slips charged to it; and last,
   * a score of the pushes that were no try at a sum. This is the handheld's own small rule, for its own menu.
   */
  tally: Uint8Array;
  /** The two numbers of each of the latest slips. */
  missed: Bytes;
  /** Since the last step. Those after the first are guesses, which say nothing of a sum. */
  slipsInARow: number;
  /** Up to the moment that the maze last came into view. */
  elapsedMs: number;
  /** Gives the milliseconds since then. None while the maze is hidden. */
  stopwatch?: () => number;
  spoiled: Spoiled;
}

export function newGame(puzzle: Puzzle, isSeen: boolean): Game {
  const visited = new Uint8Array((puzzle.maze.cells.length + 7) >> 3);
  visited[0] = 1;
  return {
    maze: puzzle.maze,
    cursor: 0,
    visited,
    wrongTurn: 0,
    slips: 0,
    slipsInARow: 0,
    factors: puzzle.maze.rules.split(' '),
    tally: new Uint8Array(Tally.Size),
    missed: '',
    elapsedMs: 0,
    kind: puzzle.kind,
    code: puzzle.code,
    seed: puzzle.seed,
    spoiled: isSeen ? Spoiled.SeenBefore : Spoiled.No,
  };
}

export function hasVisited(game: Game, cell: number): number {
  return (game.visited[cell >> 3] >> (cell & 7)) & 1;
}

/** The factor that allows a move to a neighbour (-1 past an edge), or "" if none does. */
export function factorTo(maze: Maze, from: number, to: number): string {
  return to < 0 ? '' : factorBetween(maze.rules, maze.cells[from], maze.cells[to]);
}

/**
 * For a push that was refused: whether it only tries to take back the one-way step that led here. The player got
 * no sum wrong, so it is no slip. The trail tells, so this holds after a game has been saved and resumed too.
 */
export function isStepBack(game: Game, cell: number): boolean {
  return cell >= 0 && !!hasVisited(game, cell) && !!factorTo(game.maze, cell, game.cursor);
}

function addAimless(game: Game, score: number): void {
  game.tally[Tally.Aimless] = Math.min(255, game.tally[Tally.Aimless] + score);
}

function slip(game: Game, cell: number): void {
  const from = game.maze.cells[game.cursor];
  const to = game.maze.cells[cell];
  game.slips++;
  if (game.slipsInARow++) return addAimless(game, game.slipsInARow > MOST_WRONG_WAYS ? Aimless.Push : 0);
  game.tally[Tally.FirstWrong + game.factors.indexOf(nearestFactor(game.factors, from, to))]++;
  if (!game.missed.includes(byte(from) + byte(to)))
    game.missed = (byte(from) + byte(to) + game.missed).substr(0, Tally.MissedBytes);
}

/** Takes a push towards a neighbour, with what `factorTo` said of it. A bump on the edge is no sum, so no slip. */
export function step(game: Game, cell: number, factor: string): void {
  if (factor) {
    if (hasVisited(game, cell)) addAimless(game, Aimless.StepBack);
    else game.tally[game.factors.indexOf(factor)]++;
    game.slipsInARow = 0;
    game.cursor = cell;
    game.visited[cell >> 3] |= 1 << (cell & 7);
    if (game.maze.route.indexOf(cell) >= 0) game.wrongTurn = cell;
  } else if (isStepBack(game, cell)) addAimless(game, Aimless.StepBack);
  else if (cell >= 0) slip(game, cell);
  else addAimless(game, Aimless.Push);
}

export function timeOf(game: Game): number {
  return game.elapsedMs + (game.stopwatch ? game.stopwatch() : 0);
}

/** The clock runs for as long as the maze can be seen, whatever else is asked meanwhile. */
export function showMaze(game: Game, startStopwatch: () => () => number): void {
  game.stopwatch = game.stopwatch || startStopwatch();
}

export function hideMaze(game: Game): void {
  game.elapsedMs = timeOf(game);
  game.stopwatch = undefined;
}

/** It costs the same on the route, or it would be a free way to ask whether one is. */
export function backToWrongTurn(game: Game): void {
  game.elapsedMs += Penalty.WrongTurnMs;
  game.cursor = game.wrongTurn;
}

export function isFinished(game: Game): boolean {
  return game.cursor === goalOf(game.maze);
}

/** The legal steps from the cursor to the nearest wanted cell, or none. It stops early, as the board is slow. */
function wayTo(game: Game, isWanted: (cell: number) => boolean): number[] {
  const maze = game.maze;
  const queue = [game.cursor];
  const cameFrom = new Uint16Array(maze.cells.length);
  cameFrom[game.cursor] = game.cursor + 1;
  while (queue.length) {
    const from = queue.shift()!;
    for (let direction = Direction.Up; direction <= Direction.Right; direction++) {
      let cell = neighbour(maze, from, direction);
      if (cell >= 0 && !cameFrom[cell] && factorTo(maze, from, cell)) {
        cameFrom[cell] = from + 1;
        queue.push(cell);
        if (isWanted(cell)) {
          const way: number[] = [];
          for (; cell !== game.cursor; cell = cameFrom[cell] - 1) way.unshift(cell);
          return way;
        }
      }
    }
  }
  return [];
}

/** Whether the player can only shuffle among visited cells, with no way back to the route. */
export function isLost(game: Game): boolean {
  return (
    game.cursor !== game.wrongTurn &&
    !wayTo(game, (cell) => !hasVisited(game, cell) || cell === game.wrongTurn).length
  );
}

/** The next right step; off the route, the way back to it; empty if there is no way back. It costs the record. */
export function takeHint(game: Game): number[] {
  const route = game.maze.route;
  const place = route.indexOf(game.cursor);
  game.spoiled = game.spoiled || Spoiled.ByHint;
  return place < 0 ? wayTo(game, (cell) => route.indexOf(cell) >= 0) : [route[place + 1]];
}

export function takeSolution(game: Game): Uint8Array {
  game.spoiled = Spoiled.SeenBefore;
  return game.maze.route;
}

/** For a finished game. */
export function whyNoRecord(game: Game): Spoiled {
  return (
    game.spoiled ||
    (game.slips * Penalty.MovesPerSlip < game.maze.route.length ? Spoiled.No : Spoiled.BySlips)
  );
}
