/** What the log's keys stand for. docs/develop/save-log.md has each one's payload. */
import type { LogFile } from './log.ts';

export const PLAYERS = 4;

export const Key = {
  Settings: 0x20,
  /** The first player's unfinished game. The key after a game's holds its maze, if no code can make that again. */
  Game: 0x21,
  Error: 0x23,
  /** Version 1's records, for the first slots. They are read, and never written. */
  FirstOldRecord: 0x24,
  OldRecords: 14,
  /** Who is playing. Empty until somebody has been chosen. */
  Player: 0x32,
  /** One for each player: the count of games with more slips than steps. */
  FirstStruggles: 0x33,
  FirstPlayer: 0x60,
  PerPlayer: 39,
};

/** A player's keys, counted from their first. */
export const Slot = {
  /** The records come first, in the slots that engine/origin-table.ts gives them. */
  RecordsEnd: 27,
  /** One for each operation. */
  FirstSums: 27,
  Game: 31,
  /** Four lists, so that each is short to write. */
  FirstSeenCodes: 33,
  SeenFixed: 37,
  Profile: 38,
};

/** Units that pauses and settings leave, so that all that a finish writes fits, with a board's padding. */
export const FINISH_RESERVE = 48;

/** The log as one player sees it. */
export interface Saves extends LogFile {
  player: number;
}

export function keyOf(saves: { player: number }, slot: number): number {
  return Key.FirstPlayer + saves.player * Key.PerPlayer + slot;
}

export function gameKey(saves: { player: number }): number {
  return saves.player ? keyOf(saves, Slot.Game) : Key.Game;
}
