/** A game as its moves. The engine judges each; this adds what the journal and a larger screen want to know. */
import { rightStepsIn, wasTrying } from '../engine/effort.ts';
import {
  type Game,
  Spoiled,
  Tally,
  backToWrongTurn,
  factorTo,
  hasVisited,
  isFinished,
  newGame,
  step,
  takeHint,
  takeSolution,
  whyNoRecord,
} from '../engine/game.ts';
import { type Maze, neighbour } from '../engine/maze.ts';
import { decodeGame } from '../saves/saved-game.ts';
import { countStep } from './facts.ts';
import type { GameEntry, GameInHand, Steps } from './journal.ts';

/** In the order of the engine's directions. */
export const PUSHES = 'UDLR';

export interface Run {
  game: Game;
  facts: Steps;
  /** Each cell that was reached, and the one that it was first reached from. */
  trail: Map<number, number>;
  /** A hint, the way back or the solution. */
  marked: number[];
  /** The two cells of each slip that was a try at a sum. */
  missed: [from: number, to: number][];
}

/** The visited cells that lead back to the route, whether or not the rules allow those steps. */
export function wayBack({ game, trail }: Run): number[] {
  const way: number[] = [];
  for (let cell = game.cursor; cell !== game.wrongTurn && !game.maze.route.includes(cell); way.push(cell))
    cell = trail.get(cell) ?? game.wrongTurn;
  return way;
}

export function showsSolution({ game, marked }: Run): boolean {
  return marked.length === game.maze.route.length && marked[0] === 0;
}

function push(run: Run, direction: number): void {
  const { game } = run;
  const { maze, cursor } = game;
  const to = neighbour(maze, cursor, direction);
  const factor = factorTo(maze, cursor, to);
  if (to >= 0 && (factor ? !hasVisited(game, to) : !game.slipsInARow)) {
    countStep(run.facts, maze, cursor, to, factor);
    if (factor) run.trail.set(to, cursor);
    else run.missed.push([cursor, to]);
  }
  step(game, to, factor);
  if (factor && !showsSolution(run)) run.marked = run.marked[0] === to ? run.marked.slice(1) : [];
}

/** Takes a letter of GameInHand.moves. */
export function playMove(run: Run, move: string): void {
  const { game } = run;
  if (PUSHES.includes(move)) push(run, PUSHES.indexOf(move));
  else if (move === 'S') run.marked = [...takeSolution(game)];
  else if (move === 'B') {
    backToWrongTurn(game);
    if (!showsSolution(run)) run.marked = [];
  } else {
    const hint = takeHint(game);
    if (!showsSolution(run)) run.marked = hint.length ? hint : wayBack(run);
  }
}

export function replay({ code, from, moves, ms, spoiled }: GameInHand, maze: Maze): Run {
  const puzzle = { maze, code, kind: '', seed: 0 };
  const game = (from && decodeGame(atob(from), puzzle)) || newGame(puzzle, false);
  const run: Run = { game, facts: {}, trail: new Map(), marked: [], missed: [] };
  game.spoiled ||= spoiled ?? Spoiled.No;
  for (const move of moves) playMove(run, move);
  game.elapsedMs = ms;
  return run;
}

export function entryOf(hand: GameInHand, { game, facts }: Run, at: number, day: number): GameEntry {
  const { id, child, title, topic, code, daily, stage, task, moves, ms } = hand;
  // The first stages' routes are shorter than what the engine takes for proof of trying.
  const counts = wasTrying(game) || (isFinished(game) && game.tally[Tally.Aimless] < rightStepsIn(game));
  const sums = game.factors.map((factor, place): [string, Steps[string]] => [
    factor,
    [game.tally[place], game.tally[Tally.FirstWrong + place]],
  ]);
  return {
    type: 'game',
    id,
    child,
    title,
    topic,
    code,
    daily,
    stage,
    task,
    at,
    day,
    isFinished: isFinished(game),
    rules: game.maze.rules,
    length: game.maze.route.length,
    moves: moves.length,
    tenths: Math.max(1, Math.floor(ms / 100)),
    slips: game.slips,
    spoiled: whyNoRecord(game),
    sums: counts ? Object.fromEntries(sums.filter(([, [right, wrong]]) => right || wrong)) : {},
    facts: counts ? facts : {},
  };
}
