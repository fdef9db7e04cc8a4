/** Adds a backup to a journal. The new journal wins any merge with the old one, so no other tab can take it back. */
import type { Backed } from './backup-format.ts';
import { followsOn, journalOfLog } from './from-log.ts';
import type { Child, Entry, GameInHand, Journal, LogEntry } from './journal.ts';
import { logsAmong, matchOf, ownedBy, presentIn } from './match.ts';
import { EMPTY_JOURNAL, isTouched, merge, removed } from './merge.ts';
import { joinedChild, newChild } from './restored-child.ts';
import { entriesOf, standingOf } from './standing.ts';
import type { Undo } from './undo-restore.ts';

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
  undo: Undo;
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

/**
 * A game that the child has played here is not put aside for another, unless it is all that was ever played here, by
 * someone whom the page took for a newcomer.
 */
function gameToTake(game: GameInHand | undefined, to: Child, here: Journal, stamp: number): GameInHand[] {
  if (!game) return [];
  const [playing] = ownedBy(to, here.inHand);
  if (playing?.id === game.id)
    return game.moves.length > playing.moves.length
      ? [{ ...game, child: to.id, restored: playing.restored }]
      : [];
  const isTaken = here.inHand.some(({ id }) => id === game.id);
  const taken = { ...game, child: to.id, restored: stamp };
  if (isTaken) return [];
  if (!playing || !isTouched(playing) || playing.restored) return [taken];
  const isNewcomer = game.child !== to.id && !ownedBy(to, here.entries).length;
  return isNewcomer && game.moves.length > playing.moves.length ? [{ ...taken, at: playing.at + 1 }] : [];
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
      joinedChild(to, from, {
        entries: entries.map((entry) => held.get(entry.id) ?? entry),
        hasPlayedMore: entries.length > ownedBy(to, here.entries).length,
        others: presentIn(here).filter(({ id }) => id !== to.id),
        now: stamp,
      }),
    ],
    entries: [...entries.filter(({ type }) => type === 'game'), ...logs],
    inHand: isOutdated ? [] : gameToTake(ownedBy(from, backup.inHand)[0], to, here, stamp),
  };
}

const partsOf = (child: Child, { entries, inHand }: Journal): (Entry | GameInHand)[] => [
  ...ownedBy(child, entries),
  ...ownedBy(child, inHand),
];

/** The page makes a child at the first tap on Play, who would only stand in the way of those who arrive. */
function isBlank(child: Child, { entries, inHand }: Journal): boolean {
  const hasPlayed = ownedBy(child, entries).some((entry) => entry.type === 'log' || entry.moves > 0);
  return !child.name && !hasPlayed && !ownedBy(child, inHand).some(isTouched);
}

function undoOf(before: Journal, after: Journal, made: Child[], stamp: number): Undo {
  const stayed = new Set<unknown>([...after.entries, ...after.inHand]);
  const displaced = <Item>(items: Item[]): Item[] => items.filter((item) => !stayed.has(item));
  const children = presentIn(before).filter((was) => made.some(({ id }) => id === was.id));
  return {
    stamp,
    made,
    was: { children, entries: displaced(before.entries), inHand: displaced(before.inHand) },
  };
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
  const blanks = presentIn(before).filter((child) => isBlank(child, before));
  let { children, inHand } = before;
  const arrivals = presentIn(backup).map((from): Arrival => {
    const choice = chosen.get(from.id);
    const matched = choice ? choice.to : matchOf(from, backup, before)?.id;
    const known = children.find(({ id, isRemoved }) => id === matched && !isRemoved);
    const here = children.filter((one) => !one.isRemoved && !blanks.includes(one));
    // Children of one backup may go on sharing a picture, but those of a log, which have none, each get their own.
    const others = from.at ? here.filter(({ id }) => !backup.children.some((one) => one.id === id)) : here;
    const child =
      known ?? newChild(from, children, others, [...here, ...(from.at ? backup.children : [])], now);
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
  const leftOut = arrivals.some(({ isNew }) => isNew)
    ? blanks.filter(({ id }) => !arrivals.some(({ to }) => to.id === id)).map((blank) => removed(blank, now))
    : [];
  const journal = merge(
    { children, entries: [...entries.values()], inHand },
    { ...EMPTY_JOURNAL, children: leftOut },
  );
  const touched = new Set(
    [...leftOut, ...arrivals.flatMap(({ to, isChanged }) => (isChanged ? to : []))].map(({ id }) => id),
  );
  const made = journal.children.filter(({ id }) => touched.has(id));
  return { before, journal, arrivals, undo: undoOf(before, journal, made, stamp) };
}
