/** What a restore makes of one child's own fields. It names as few as it can, so that later fields come back too. */
import type { Child, Entry } from './journal.ts';
import { idsOf } from './match.ts';
import { changed } from './merge.ts';

const isTaken = (picture: number, children: Child[]): boolean =>
  children.some((one) => one.picture === picture);

/**
 * One who was removed comes back under the old id. `others` are the children with whom a picture may not be shared,
 * and `everyone` those whose pictures are not free either.
 */
export function newChild(
  from: Child,
  known: Child[],
  others: Child[],
  everyone: Child[],
  now: number,
): Child {
  const old = known.find(({ id }) => id === from.id);
  if (old && !old.isRemoved)
    return newChild({ ...from, id: `${from.id}+`, aliases: [] }, known, others, everyone, now);
  const child = { ...from };
  delete child.undone;
  if (isTaken(child.picture, others))
    for (child.picture = 0; isTaken(child.picture, everyone);) child.picture++;
  return old ? changed({ ...child, at: old.at }, {}, now) : child;
}

/**
 * Where the two differ, `leader` is right, and the other fills its gaps. Between two ids, a 0 or "" is a gap too, as it
 * is what a new child starts with. What the child has earned on either device stays theirs.
 */
function blended(leader: Child, other: Child): Child {
  const isGap = (value: unknown): boolean => (leader.id === other.id ? value === undefined : !value);
  const fields = Object.entries(leader).filter(([field, value]) => !isGap(value) || !(field in other));
  const outfit = other.outfit && { outfit: [...new Set([...(leader.outfit ?? []), ...other.outfit])] };
  return { ...other, ...Object.fromEntries(fields), ...outfit };
}

interface Joining {
  /** The backup's entries, as this device has them. */
  entries: Entry[];
  /** Whether the backup has more games than the child has here. It then knows them better. */
  hasPlayedMore: boolean;
  others: Child[];
  now: number;
}

/** A name and a class that were given here stay. Times that were cleared, and are in the backup, come back. */
export function joinedChild(to: Child, from: Child, { entries, hasPlayedMore, others, now }: Joining): Child {
  // A child who comes from a handheld's log has no date, and nothing but initials.
  const both = hasPlayedMore && from.at ? blended(from, to) : blended(to, from.at ? from : to);
  const aliases = idsOf(from).filter(
    (id) => !idsOf(to).includes(id) && !entries.some((log) => log.id === id),
  );
  const timesFrom = entries
    .filter(({ at }) => at >= (from.timesFrom ?? 0))
    .reduce((first, { at }) => Math.min(first, at), to.timesFrom ?? 0);
  const joined: Child = {
    ...both,
    id: to.id,
    at: to.at,
    undone: to.undone,
    name: (!to.at && from.at && from.name) || to.name || from.name,
    picture: isTaken(both.picture, others) ? to.picture : both.picture,
    inClass: to.inClass ?? from.inClass,
    aliases: aliases.length ? [...(to.aliases ?? []), ...aliases] : to.aliases,
    timesFrom: to.timesFrom && timesFrom,
  };
  const changes = Object.entries(joined).filter(
    ([field, value]) => JSON.stringify(value) !== JSON.stringify(to[field as keyof Child]),
  );
  return changes.length ? changed(to, Object.fromEntries(changes), now) : to;
}
