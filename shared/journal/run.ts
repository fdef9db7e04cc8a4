/** A game as its moves. This is the one place that plays a move: the engine's rules, the twists, help and Undo. */
import {
  type Game,
  Penalty,
  Spoiled,
  Tally,
  backToWrongTurn,
  hasVisited,
  isFinished,
  isStepBack,
  newGame,
  step,
  takeSolution,
  whyNoRecord,
} from '../engine/game.ts';
import { goalOf, neighbour } from '../engine/maze.ts';
import { isRival } from '../mazes/facts.ts';
import type { Door, TwistedMaze } from '../mazes/twists/twist.ts';
import { decodeGame } from '../saves/saved-game.ts';
import type { Aids, GameEntry, GameInHand, Played, Tallies } from './journal.ts';
import { type Step, stepsText } from './steps.ts';
import { sumMeant, sumOfStep } from './sum-meant.ts';
import { canUndo, gemsWon, hasKey, isShut, pointedCell, retraced, shutDoorOn, wayOn } from './ways.ts';

/** In the order of the engine's directions. */
export const PUSHES = 'UDLR';
/** The letters of a typed answer. */
export const Typed = { Timed: 'T', Untimed: 'G' };
export const UNDO_SECONDS = 5;
export const WRONG_TURN_SECONDS = Penalty.WrongTurnMs / 1000;

/** A second push at a wrong number this soon is the same tap, bouncing. */
const DOUBLE_TAP_TENTHS = 4;

/** What the last move did. `from` and `to` are cells, and `to` is -1 past an edge. */
export interface Outcome {
  what: 'step' | 'slip' | Blocked | 'door' | 'close' | 'hint' | 'solution' | 'back' | 'undo';
  from: number;
  to: number;
  /** That of a step, a slip or a door. It is "" for a slip that fits none. */
  sum: string;
  /** The number that was pushed at or typed. */
  answer?: number;
  isRepeat?: boolean;
  found?: 'gem' | 'key';
}

/** None of these is a slip. A shut door is a wall from its other sides. */
type Blocked = 'edge' | 'wall' | 'oneWay' | 'locked';

export interface Run {
  maze: TwistedMaze;
  game: Game;
  aids: Aids;
  steps: Step[];
  last?: Outcome;
  /** The door whose answer is being asked for. */
  door?: Door;
  /** Each cell that was reached, and the one that it was first reached from. */
  trail: Map<number, number>;
  /** The cells that were stood on, in order, less those that were taken back. */
  walked: number[];
  /** The cells of a hint or of the solution, and all that were ever marked. */
  marked: number[];
  shown: Set<number>;
  hint?: 'onward' | 'back' | 'key' | 'stuck';
  showsSolution: boolean;
  /** The game's clock, in tenths, at the last move, at the last answer, and when each door from here was first tried. */
  movedAt: number;
  answeredAt: number;
  askedAt: Map<number, number>;
  /** What a game that came from a save log had counted by then. */
  earlier?: Tallies;
}

type Done = Omit<Outcome, 'from'>;

function hasRival(run: Run, sum: string): boolean {
  const { maze, game } = run;
  return [0, 1, 2, 3]
    .map((direction) => neighbour(maze, game.cursor, direction))
    .filter((cell) => cell >= 0 && !isShut(run, cell) && !isStepBack(game, cell))
    .some((cell) => isRival(maze.rules, maze.cells[game.cursor], sum, maze.cells[cell]));
}

function mark(run: Run, cells: number[]): void {
  if (!run.showsSolution) run.marked = cells;
  for (const cell of cells) run.shown.add(cell);
}

/** Takes a tap or a typed answer, right or wrong. */
function attempt(run: Run, to: number, tenths: number, given: Omit<Step, 'from'>): Done {
  const { maze, game } = run;
  const { sum, answer, isRight } = given;
  const [from, isNew] = [game.cursor, !hasVisited(game, to)];
  if (isNew || !isRight) run.steps.push({ from: maze.cells[from], ...given });
  run.answeredAt = tenths;
  step(game, to, isRight ? sum : '');
  if (!isRight) return { what: 'slip', to, sum, answer };
  if (isNew) run.trail.set(to, from);
  run.walked.push(to);
  run.askedAt.clear();
  run.door = run.hint = undefined;
  mark(run, run.marked[0] === to ? run.marked.slice(1) : []);
  const found = to === maze.key ? 'key' : maze.gems?.includes(to) ? 'gem' : undefined;
  return { what: 'step', to, sum, answer, found: isNew ? found : undefined };
}

function push(run: Run, direction: number, tenths: number): Done {
  const { maze, game, last } = run;
  const to = neighbour(maze, game.cursor, direction);
  if (to < 0) return { what: 'edge', to, sum: '' };
  const door = shutDoorOn(run, to);
  if (door && door.from !== game.cursor) return { what: 'wall', to, sum: '' };
  if (door) {
    run.door = door;
    if (!run.askedAt.has(to)) run.askedAt.set(to, tenths);
    return { what: 'door', to, sum: door.factor };
  }
  const sum = sumOfStep(maze, game.cursor, to);
  if (sum && to === goalOf(maze) && !hasKey(run)) return { what: 'locked', to, sum };
  if (!sum && isStepBack(game, to)) return { what: 'oneWay', to, sum };
  if (last?.what === 'slip' && last.to === to && tenths - run.movedAt < DOUBLE_TAP_TENTHS)
    return { ...last, isRepeat: true };
  const pointed = pointedCell(run, tenths);
  return attempt(run, to, tenths, {
    sum: sum || sumMeant(maze, game.cursor, to),
    answer: maze.cells[to],
    isRight: Boolean(sum),
    tenths: Math.max(0, tenths - run.answeredAt) || 0,
    hasRival: Boolean(sum) && hasRival(run, sum),
    isShown: sum ? run.shown.has(to) : run.marked.length > 0,
    isPointed: sum ? pointed === to : pointed !== undefined,
  });
}

/** The time runs from the first look at the door, or closing the box to think would make any child quick. */
function type(run: Run, { cell, factor }: Door, answer: number, isTimed: boolean, tenths: number): Done {
  const isRight = answer === run.maze.cells[cell];
  const took = Math.max(0, tenths - run.askedAt.get(cell)!) || 0;
  return attempt(run, cell, tenths, { sum: factor, answer, isRight, tenths: took, isTyped: true, isTimed });
}

function giveHint(run: Run): void {
  const way = wayOn(run);
  const back = retraced(run, way);
  run.game.spoiled ||= Spoiled.ByHint;
  run.hint = !way.length ? 'stuck' : back.length ? 'back' : hasKey(run) ? 'onward' : 'key';
  mark(run, back.length ? back : way.slice(0, 1));
}

function showSolution(run: Run): void {
  mark(run, [...new Set([...takeSolution(run.game), ...(hasKey(run) ? [] : wayOn(run, 0))])]);
  run.showsSolution = true;
}

/** Takes back one step, or all since the last cell of the route from which the maze can still be finished. */
function goBack(run: Run, isOneStep: boolean): void {
  const { game, walked } = run;
  const isOnRoute = (cell: number): boolean => game.maze.route.includes(cell);
  const isWanted = (cell: number): boolean => isOneStep || (isOnRoute(cell) && wayOn(run, cell).length > 0);
  if (isOneStep) walked.pop();
  while (walked.length > 1 && !isWanted(walked.at(-1)!)) walked.pop();
  game.wrongTurn = walked.filter(isOnRoute).at(-1)!;
  if (isOneStep) game.elapsedMs += UNDO_SECONDS * 1000;
  else backToWrongTurn(game);
  game.cursor = walked.at(-1)!;
  run.askedAt.clear();
  run.hint = undefined;
  mark(run, []);
}

function outcomeOf(run: Run, move: string, tenths: number, answer: number): Done {
  const { door, game } = run;
  if (door && Object.values(Typed).includes(move))
    return type(run, door, answer, move === Typed.Timed, tenths);
  run.door = undefined;
  if (PUSHES.includes(move)) return push(run, PUSHES.indexOf(move), tenths);
  const what =
    move === 'Z' && canUndo(run)
      ? 'undo'
      : (({ H: 'hint', S: 'solution', B: 'back' } as const)[move] ?? 'close');
  if (what === 'hint') giveHint(run);
  else if (what === 'solution') showSolution(run);
  else if (what !== 'close') goBack(run, what === 'undo');
  return { what, to: game.cursor, sum: '' };
}

/** Takes a letter of GameInHand.moves, and the game's clock. A released game has no times, and gives NaN. */
export function playMove(run: Run, move: string, tenths: number, answer = 0): void {
  const { cursor: from, elapsedMs } = run.game;
  run.last = { ...outcomeOf(run, move, tenths, answer), from };
  const penalty = (run.game.elapsedMs - elapsedMs) / 100;
  run.movedAt = tenths + penalty;
  run.answeredAt += penalty;
}

function talliesOf({ factors, tally }: Game): Tallies {
  const sums = factors.map((sum, place): [string, Tallies[string]] => [
    sum,
    [tally[place], tally[Tally.FirstWrong + place]],
  ]);
  return Object.fromEntries(sums.filter(([, counts]) => counts.some(Boolean)));
}

export function replay(hand: GameInHand, maze: TwistedMaze): Run {
  const { code, from, moves, times = [], aids = {} } = hand;
  const puzzle = { maze, code, kind: '', seed: 0 };
  const saved = from ? decodeGame(atob(from), puzzle) : undefined;
  const game = saved ?? newGame(puzzle, false);
  const run: Run = {
    maze,
    game,
    aids,
    steps: [],
    trail: new Map(),
    walked: [...new Set([game.wrongTurn, game.cursor])],
    marked: [],
    shown: new Set(),
    showsSolution: false,
    movedAt: 0,
    answeredAt: game.elapsedMs / 100,
    askedAt: new Map(),
    earlier: saved && talliesOf(saved),
  };
  game.spoiled ||= hand.spoiled ?? Spoiled.No;
  const answers = [...(hand.answers ?? [])];
  Array.from(moves).forEach((move, place) => {
    const answer = Object.values(Typed).includes(move) ? answers.shift() : undefined;
    playMove(run, move, times[place - moves.length + times.length] ?? NaN, answer);
  });
  game.elapsedMs = hand.ms;
  return run;
}

export function entryOf(hand: GameInHand, run: Run, at: number, day: number): GameEntry {
  const { id, child, kind, title, topic, code, twist, daily, stage, task, isEasier, moves, ms } = hand;
  const played: Played = { id, child, kind, title, topic, code, twist, daily, stage, task, isEasier };
  const { game } = run;
  return {
    type: 'game',
    ...played,
    at,
    day,
    isFinished: isFinished(game),
    rules: game.maze.rules,
    length: game.maze.route.length,
    moves: moves.length,
    tenths: Math.max(1, Math.floor(ms / 100)),
    slips: game.slips,
    spoiled: whyNoRecord(game),
    steps: stepsText(run.steps),
    gems: gemsWon(run).length || undefined,
    sums: run.earlier,
  };
}
