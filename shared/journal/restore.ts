/** Adds a backup to a journal. The new journal wins any merge with the old one, so no other tab can take it back. */
import type { Backed } from './backup-format.ts';
import { followsOn, journalOfLog } from './from-log.ts';
import type { Child, Entry, GameInHand, Journal, LogEntry } from './journal.ts';
import { idsOf, logsAmong, matchOf, ownedBy, presentIn } from './match.ts';
import { EMPTY_JOURNAL, changed, merge, removed } from './merge.ts';
import { entriesOf, standingOf } from './standing.ts';

export interface Choice {
  /** The id of a child who is here, or none for a new child. */
  to?: string;
  /** The backup's log is a later state of that child's last, although tidying has hidden it. */
  replaces?: boolean;
}

/** What became of one of the backup's children. */
export interface Arrival {
  /** As the backup has them. Choices go by this one's id. */
  from: Child;
  to: Child;
  isNew: boolean;
  /** The games that the child has gained. */
  games: number;
  isChanged: boolean;
}

export interface Restored {
  before: Journal;
  journal: Journal;
  arrivals: Arrival[];
  /** What it brought carries this as `restored`. */
  stamp: number;
}

/** One who was removed comes back under the old id. A log has no pictures, so its child takes a free one. */
function newChild(from: Child, here: Journal, now: number): Child {
  const old = here.children.find(({ id }) => id === from.id);
  if (old && !old.isRemoved) return newChild({ ...from, id: `${from.id}+`, aliases: [] }, here, now);
  const child = { ...from };
  delete child.undone;
  while (!from.at && presentIn(here).some(({ picture }) => picture === child.picture)) child.picture++;
  return old ? changed({ ...child, at: old.at }, {}, now) : child;
}

/** A child who is here keeps what was chosen here. Times that were cleared, and are in the backup, come back. */
function joinedChild(to: Child, from: Child, entries: Entry[], now: number): Child {
  const aliases = idsOf(from).filter(
    (id) => !idsOf(to).includes(id) && !entries.some((log) => log.id === id),
  );
  const timesFrom = entries
    .filter(({ at }) => at >= (from.timesFrom ?? 0))
    .reduce((first, { at }) => Math.min(first, at), to.timesFrom ?? 0);
  const hasOnlyInitials = !to.at && from.at > 0;
  const change = {
    ...(from.name && (!to.name || hasOnlyInitials) && { name: from.name }),
    ...(aliases.length && { aliases: [...(to.aliases ?? []), ...aliases] }),
    ...(timesFrom < (to.timesFrom ?? 0) && { timesFrom }),
  };
  return Object.keys(change).length ? changed(to, change, now) : to;
}

/** A child's logs, each naming those that it follows on from. The user may vouch for one more. */
function linkedLogs(held: LogEntry[], added: LogEntry[], vouched?: Entry): LogEntry[] {
  const isEarlier = (other: LogEntry, log: LogEntry): boolean =>
    followsOn(log, other) || (other === vouched && !followsOn(other, log));
  const linked = (log: LogEntry, others: LogEntry[]): LogEntry => {
    const earlier = others.filter((other) => isEarlier(other, log)).map(({ id }) => id);
    return earlier.length ? { ...log, replaces: [...new Set([...log.replaces, ...earlier])] } : log;
  };
  return [...held.map((log) => linked(log, added)), ...added.map((log) => linked(log, held))];
}

/** A game that the child has played here is never put aside for another. */
function gameToTake(game: GameInHand | undefined, to: Child, here: Journal, stamp: number): GameInHand[] {
  if (!game) return [];
  const [playing] = ownedBy(to, here.inHand);
  if (playing?.id === game.id)
    return game.moves.length > playing.moves.length ? [{ ...playing, moves: game.moves, ms: game.ms }] : [];
  const isTaken = here.inHand.some(({ id }) => id === game.id);
  return isTaken || (playing && !playing.restored) ? [] : [{ ...game, child: to.id, restored: stamp }];
}

/** All that one child of the backup brings. What another child here has already stays with that child. */
function broughtBy(
  from: Child,
  to: Child,
  backup: Journal,
  here: Journal,
  stamp: number,
  choice?: Choice,
): Journal {
  const held = new Map(here.entries.map((entry) => [entry.id, entry]));
  const entries = ownedBy(from, backup.entries)
    .filter(({ id }) => (held.get(id)?.child ?? to.id) === to.id)
    .map((entry) => ({ ...entry, child: to.id, restored: stamp }));
  const own = logsAmong(ownedBy(to, here.entries));
  const added = logsAmong(entries).filter(({ id }) => !held.has(id));
  const logs = linkedLogs(own, added, choice?.replaces ? entriesOf(to, own).at(-1) : undefined);
  const isOutdated =
    entries.length > 0 && entries.every(({ id }) => logs.some(({ replaces }) => replaces.includes(id)));
  return {
    children: [
      joinedChild(
        to,
        from,
        entries.map((entry) => held.get(entry.id) ?? entry),
        stamp,
      ),
    ],
    entries: [...entries.filter(({ type }) => type === 'game'), ...logs],
    inHand: isOutdated ? [] : gameToTake(ownedBy(from, backup.inHand)[0], to, here, stamp),
  };
}

const partsOf = (child: Child, { entries, inHand }: Journal): (Entry | GameInHand)[] => [
  ...ownedBy(child, entries),
  ...ownedBy(child, inHand),
];

/** The page makes a child before anyone has played, who would only stand in the way of those who arrive. */
function withoutBlank(journal: Journal, before: Journal, arrivals: Arrival[], now: number): Journal {
  const [first, second] = presentIn(before);
  const isBlank = first && !second && !first.name && !partsOf(first, before).length;
  const isLeftOut = isBlank && arrivals.length > 0 && arrivals.every(({ isNew }) => isNew);
  return isLeftOut ? merge(journal, { ...EMPTY_JOURNAL, children: [removed(first, now)] }) : journal;
}

/** Later than that of any earlier restore, whatever has been done to the clock. */
function stampFor({ children, entries, inHand }: Journal, now: number): number {
  return [...entries, ...inHand]
    .map(({ restored = 0 }) => restored)
    .concat(children.flatMap(({ undone = [] }) => undone))
    .reduce((stamp, earlier) => Math.max(stamp, earlier + 1), Math.max(1, now));
}

export function restore(
  before: Journal,
  backed: Backed,
  now: number,
  choices: Record<string, Choice> = {},
): Restored {
  const stamp = stampFor(before, now);
  const backup = typeof backed === 'string' ? journalOfLog(backed, now) : merge(backed, EMPTY_JOURNAL);
  const chosen = new Map(Object.entries(choices));
  const entries = new Map(before.entries.map((entry) => [entry.id, entry]));
  let { children, inHand } = before;
  const arrivals = presentIn(backup).map((from): Arrival => {
    const choice = chosen.get(from.id);
    const matched = choice ? choice.to : matchOf(from, backup, before)?.id;
    const known = children.find(({ id, isRemoved }) => id === matched && !isRemoved);
    const child = known ?? newChild(from, { ...before, children }, now);
    // Only the entries that concern this child, or a class's backup would be merged whole for each.
    const ids = new Set(partsOf(from, backup).map(({ id }) => id));
    const concerned = [...entries.values()].filter((entry) => entry.child === child.id || ids.has(entry.id));
    const had = { children, entries: concerned, inHand };
    const brought = broughtBy(from, child, backup, had, stamp, choice);
    const to = known ? brought.children[0] : child;
    const journal = merge(had, { ...brought, children: [to] });
    ({ children, inHand } = journal);
    for (const entry of journal.entries) entries.set(entry.id, entry);
    const kept = new Set(partsOf(to, had));
    return {
      from,
      to,
      isNew: !known,
      games: standingOf(to, journal.entries).games - standingOf(to, had.entries).games,
      isChanged: to !== known || partsOf(to, journal).some((part) => !kept.has(part)),
    };
  });
  const journal = { children, entries: [...entries.values()], inHand };
  return { before, journal: withoutBlank(journal, before, arrivals, now), arrivals, stamp };
}
