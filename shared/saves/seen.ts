/** The mazes that a player has met, by a hash of each. Only the first meeting can set a record. */
import { packNumbers } from '../engine/bytes.ts';
import type { Puzzle } from '../engine/game.ts';
import { FINISH_RESERVE, type Saves, Slot, keyOf } from './keys.ts';
import { load, store } from './log.ts';
import { findRecord, recordAt } from './records.ts';

/** Nineteen hashes fill four units of the log. */
const LIST_BYTES = 57;

/** Notes a maze as seen, and returns whether it had been before. */
export function meet(saves: Saves, puzzle: Puzzle): boolean {
  const code = puzzle.code;
  const hash = packNumbers([saves.crc32(code || puzzle.kind)]);
  const key = keyOf(saves, code ? Slot.FirstSeenCodes + (hash.charCodeAt(0) & 3) : Slot.SeenFixed);
  const list = load(saves, key);
  if (list.includes(hash)) return true;
  store(saves, key, (hash + list).substr(0, LIST_BYTES), FINISH_RESERVE);
  // Version 1 marked a fixed maze by a record, even an empty one.
  return !code && recordAt(saves, findRecord(saves, puzzle.kind).slot).kind === puzzle.kind;
}
