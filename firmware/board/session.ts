/** The game in hand, and its place in the log. */
import { startStopwatch } from '#profile/drivers/clock.ts';
import type { Bytes } from '../../shared/engine/bytes.ts';
import { type Game, type Puzzle, hideMaze, showMaze, timeOf } from '../../shared/engine/game.ts';
import { FINISH_RESERVE, gameKey } from '../../shared/saves/keys.ts';
import { store } from '../../shared/saves/log.ts';
import { Origin, kindOf, originIn } from '../../shared/engine/origin.ts';
import { decodeMaze, encodeGame } from '../../shared/saves/saved-game.ts';
import { learnFrom } from '../../shared/saves/sums.ts';
import { saves } from './saves.ts';

/** How the screens treat this player, which is no part of the game and is not saved. */
export interface Manner {
  /** How many times the usual wait passes before help is offered. */
  patience: number;
  /** Whether the player has been told that they are stuck. */
  isKnownLost: boolean;
  /** Whether the maze has been painted before. */
  wasPainted?: boolean;
  /** Whether the player has moved since the last save. */
  hasMoved?: boolean;
  /** By the game's clock, when a move must have been saved. */
  saveByMs: number;
}

const FINGERPRINT_BITS = 0xffff;
/** With a tick of the clock on top, this is within half a minute. */
const SAVE_WITHIN_MS = 29000;

/** Stays set after the game has ended, until the title. */
export let game: Game;
export let manner: Manner;
export let isInProgress = false;
/** Whether Play began the game, and so leads on from its finish. */
export let isLed: boolean;
/** The packed maze of a game whose origin is OwnMaze. */
let ownMaze: Bytes;
/** Whether the log holds this game with all its time counted. */
let isSavedWhole: boolean;

/** Nothing if the packed maze is damaged. */
export function fixedPuzzle(origin: number, packed: Bytes): Puzzle | undefined {
  const isOwn = origin === Origin.OwnMaze;
  const maze = decodeMaze(isOwn ? (ownMaze = packed) : atob(FIGURE_1));
  const fingerprint = isOwn ? '' + (saves.crc32(packed) & FINGERPRINT_BITS) : '';
  return maze && { maze, kind: kindOf(origin, fingerprint), code: '', seed: 0 };
}

export function leadOn(isWanted: boolean): void {
  isLed = isWanted;
}

/** One of the tiny mazes that Play begins with. It never leads to own factors otherwise. */
export function isLesson(): boolean {
  return isLed && originIn(game.kind) === Origin.SmallOwnFactors;
}

export function beginSession(begun: Game, isFromLog: boolean, isKnownLost: boolean): void {
  game = begun;
  manner = { patience: 1, isKnownLost, saveByMs: begun.elapsedMs + SAVE_WITHIN_MS };
  isInProgress = true;
  isSavedWhole = isFromLog;
}

/** Returns false if that would leave less than `spareUnits` free, or less than a finish needs. */
export function saveGame(spareUnits?: number): boolean {
  if (!isInProgress) return true;
  spareUnits = spareUnits || FINISH_RESERVE;
  isSavedWhole = !game.stopwatch;
  manner.hasMoved = false;
  manner.saveByMs = timeOf(game) + SAVE_WITHIN_MS;
  return (
    (originIn(game.kind) !== Origin.OwnMaze || store(saves, gameKey(saves) + 1, ownMaze, spareUnits)) &&
    store(saves, gameKey(saves), encodeGame(game, isLed), spareUnits)
  );
}

export function startClock(): void {
  showMaze(game, startStopwatch);
  // Or switching off would give back the time that the maze is studied from now on.
  if (isSavedWhole && !game.spoiled) saveGame();
}

export function stopClock(): void {
  if (game) hideMaze(game);
}

/** The game stays in the log, for its player to carry on. */
export function leaveSession(): void {
  isInProgress = false;
}

/** For a game that ends, finished or not. */
export function learnFromGame(): void {
  'packed';
  learnFrom(saves, game);
}

/** The game goes first, so that no power cut can let it count twice. */
export function endSession(): void {
  store(saves, gameKey(saves), '');
  if (isInProgress) learnFromGame();
  leaveSession();
}

/** Frees the memory of a game that is over, which compiling a generator needs. */
export function forgetGame(): void {
  if (!isInProgress) game = undefined!;
}
