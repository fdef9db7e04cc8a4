/** An unfinished game in the log. What cannot be used is read as no game at all. */
import { type Bytes, byte, numberAt, packBytes, packNumbers, unpackBytes } from '../engine/bytes.ts';
import { type Game, type Puzzle, Spoiled, Tally, newGame, timeOf } from '../engine/game.ts';
import { Limit, type Maze } from '../engine/maze.ts';
import { Origin, originIn } from '../engine/origin.ts';

/** Past the three packed numbers. */
const CODE_START = 9;
const MAZE_HEADER = 3;
/** Set for a game that Play began, so that Play leads on from its finish after a power cut too. */
const LED_BIT = 0x800000;

/** The maze itself is left out: its code makes it again, in a tenth of the room. */
export function encodeGame(game: Game, isLed?: boolean): Bytes {
  // If a save made in view of the maze is ever opened, the time since that save has been lost.
  const spoiled = game.spoiled || (game.stopwatch ? Spoiled.ByPowerCut : Spoiled.No);
  // There are four bits for the origin, and a topic's code tells which it is.
  const origin = Math.min(originIn(game.kind), Origin.FirstTopic);
  const places =
    game.cursor | (game.wrongTurn << 8) | (origin << 16) | (spoiled << 20) | (isLed ? LED_BIT : 0);
  const details = packBytes(game.visited) + packBytes(game.tally) + game.missed;
  return packNumbers([timeOf(game) / 100, game.slips, places]) + game.code + ' ' + details;
}

export function savedCode(payload: Bytes): string {
  return payload.substr(CODE_START).split(' ')[0];
}

export function savedOrigin(payload: Bytes): number {
  return (numberAt(payload, 2) >> 16) & 15;
}

export function savedIsLed(payload: Bytes): boolean {
  return numberAt(payload, 2) >= LED_BIT;
}

export function decodeGame(payload: Bytes, puzzle: Puzzle): Game | undefined {
  const game = newGame(puzzle, false);
  const places = numberAt(payload, 2);
  const route = puzzle.maze.route;
  const visitedStart = CODE_START + game.code.length + 1;
  const tallyStart = visitedStart + game.visited.length;
  game.elapsedMs = numberAt(payload, 0) * 100;
  game.slips = numberAt(payload, 1);
  game.cursor = places & 255;
  game.wrongTurn = (places >> 8) & 255;
  game.spoiled = Math.min((places >> 20) & 7, Spoiled.ByPowerCut);
  game.visited.set(unpackBytes(payload.substr(visitedStart, game.visited.length)));
  // Version 1 saved nothing from here on.
  game.tally.set(unpackBytes(payload.substr(tallyStart, Tally.Size)));
  game.missed = payload.substr(tallyStart + Tally.Size, Tally.MissedBytes);
  const isBeforeGoal = route.indexOf(game.cursor) < route.length - 1;
  if (game.cursor < puzzle.maze.cells.length && isBeforeGoal && route.indexOf(game.wrongTurn) >= 0)
    return game;
}

/** Width, height, the length of the rules, the rules, the cells and the route. Only hosts write it. */
export function encodeMaze(maze: Maze): Bytes {
  const sizes = byte(maze.width) + byte(maze.height) + byte(maze.rules.length);
  return sizes + maze.rules + packBytes(maze.cells) + packBytes(maze.route);
}

export function decodeMaze(bytes: Bytes): Maze | undefined {
  'packed';
  const isSide = (side: number): boolean => side >= Limit.SmallestSide && side <= Limit.LargestSide;
  const width = bytes.charCodeAt(0);
  const height = bytes.charCodeAt(1);
  const rulesLength = bytes.charCodeAt(2);
  const size = width * height;
  const cells = unpackBytes(bytes.substr(MAZE_HEADER + rulesLength, size));
  const route = unpackBytes(bytes.substr(MAZE_HEADER + rulesLength + size));
  if (
    isSide(width) &&
    isSide(height) &&
    route.length > 1 &&
    cells.every((value) => value <= Limit.LargestNumber) &&
    route.every((cell) => cell < size)
  )
    return { width, height, rules: bytes.substr(MAZE_HEADER, rulesLength), cells, route };
}
