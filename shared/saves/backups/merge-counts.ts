/** Two versions of one player's counts, neither of which is known to include the other. */
import { type Bytes, byte, numberAt, packNumbers } from '../../engine/bytes.ts';
import { Profile, gamesIn, nameIn, starsIn } from '../players.ts';
import { SUM_BYTES } from '../sums.ts';
import { ORIGINS } from './log-in-memory.ts';

export function mergedProfile(old: Bytes, newer: Bytes): Bytes {
  const name = (nameIn(newer) || nameIn(old)).padEnd(Profile.NameLength, '\0');
  const stars = ORIGINS.map((origin) => byte(Math.max(starsIn(old, origin), starsIn(newer, origin))));
  return name + packNumbers([Math.max(gamesIn(old), gamesIn(newer))]) + stars.join('');
}

/** For each factor, the version that has seen more right steps. */
export function mergedSums(old: Bytes, newer: Bytes): Bytes {
  let merged = '';
  for (let at = 0; at < Math.max(old.length, newer.length); at += SUM_BYTES) {
    const [before, since] = [old, newer].map((sums) =>
      sums.slice(at, at + SUM_BYTES).padEnd(SUM_BYTES, '\0'),
    );
    merged += numberAt(before, 0) > numberAt(since, 0) ? before : since;
  }
  return merged;
}
