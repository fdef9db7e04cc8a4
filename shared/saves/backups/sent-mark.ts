/** A log that is made from a journal says so, in a way that the handheld keeps without knowing of it. */
import { type Bytes, overwritten } from '../../engine/bytes.ts';
import { Amount, OPERATIONS } from '../../engine/rules.ts';
import { type Saves, Slot, keyOf } from '../keys.ts';
import { load, store } from '../log.ts';
import { SUM_BYTES } from '../sums.ts';

/** A child who went to a handheld: when, with the entries up to which moment, and how many games those were. */
export interface Sent {
  child: string;
  at: number;
  until: number;
  games: number;
}

/** One for each player. The board knows none of them, and so keeps them when it tidies. */
const FIRST_KEY = 0x5c;

/** A byte past the last sum. Removing the player erases it, so whoever takes their place is someone else. */
const badgeKey = (saves: Saves): number => keyOf(saves, Slot.FirstSums + OPERATIONS.length - 1);
const BADGE_PLACE = Amount.Largest * SUM_BYTES;
const BADGE: Bytes = '\x01';

export function markSent(saves: Saves, { child, at, until, games }: Sent): void {
  store(saves, FIRST_KEY + saves.player, `1 ${at} ${until} ${games} ${child}`);
  store(saves, badgeKey(saves), overwritten(load(saves, badgeKey(saves)), BADGE_PLACE, BADGE));
}

export function sentIn(saves: Saves): Sent | undefined {
  const mark = /^1 (\d{1,15}) (\d{1,15}) (\d{1,8}) ([ -~]{1,200})$/.exec(
    load(saves, FIRST_KEY + saves.player),
  );
  if (!mark || load(saves, badgeKey(saves))[BADGE_PLACE] !== BADGE) return undefined;
  return { child: mark[4], at: Number(mark[1]), until: Number(mark[2]), games: Number(mark[3]) };
}
