/** To merge is to take the union, so two tabs, or a backup restored twice, need no special case. */
import type { Child, Entry, GameEntry, GameInHand, Journal, LogEntry } from './journal.ts';

export const EMPTY_JOURNAL: Journal = { children: [], entries: [], inHand: [] };

/** The one that ranks higher. Where they tie, every tab still makes the same choice. */
function higher<Item>(a: Item, b: Item, rank: (item: Item) => number[]): Item {
  if (a === b) return a;
  const theirs = rank(b);
  const lead = rank(a)
    .map((value, place) => value - theirs[place])
    .find(Boolean);
  return (lead ? lead > 0 : JSON.stringify(a) >= JSON.stringify(b)) ? a : b;
}

function laterChild(a: Child, b: Child): Child {
  return higher(a, b, ({ at, isRemoved }) => [at, isRemoved ? 1 : 0]);
}

/** The copy that knows of more earlier logs, then of more days. Of two that know as much, the one that came first. */
function logRank({ replaces, days = [], at, restored = 0 }: LogEntry): number[] {
  return [replaces.length, days.length, -at, -restored];
}

/**
 * A finished copy beats one that was given up. Of two finished copies the one that was here first stands, since undoing
 * the restore that brought the other would lose the game. After that, more moves win.
 */
function gameRank({ isFinished, moves, at, restored = 0 }: GameEntry): number[] {
  return isFinished ? [1, -restored, moves, -at] : [0, moves, -at, -restored];
}

/** Chooses between two copies of one entry. */
export function fullerEntry(a: Entry, b: Entry): Entry {
  return higher(a, b, (entry) => (entry.type === 'log' ? logRank(entry) : gameRank(entry)));
}

/** A game that was only looked at gives way to any other. */
export function isTouched({ moves, from }: GameInHand): boolean {
  return Boolean(moves || from);
}

/** Of two copies of one game, the one with more moves. Of two games, one that has been touched, and then the later. */
export function further(a: GameInHand, b: GameInHand): GameInHand {
  if (a.id === b.id) return higher(a, b, ({ moves, ms }) => [moves.length, ms]);
  if (isTouched(a) !== isTouched(b)) return isTouched(a) ? a : b;
  return (a.at === b.at ? a.id > b.id : a.at > b.at) ? a : b;
}

/** One for each key, in the order in which the keys first came. */
function union<Item>(items: Item[], keyOf: (item: Item) => string, pick: (a: Item, b: Item) => Item): Item[] {
  const kept = new Map<string, Item>();
  for (const item of items) kept.set(keyOf(item), pick(kept.get(keyOf(item)) ?? item, item));
  return [...kept.values()];
}

export function merge(a: Journal, b: Journal): Journal {
  const children = union([...a.children, ...b.children], ({ id }) => id, laterChild);
  const owners = new Map(children.map((child) => [child.id, child]));
  const counts = ({ child, restored = 0 }: Entry | GameInHand): boolean =>
    !owners.get(child)?.isRemoved && !owners.get(child)?.undone?.includes(restored);
  const entries = union([...a.entries, ...b.entries].filter(counts), ({ id }) => id, fullerEntry);
  const ended = new Set(entries.map(({ id }) => id));
  const going = [...a.inHand, ...b.inHand].filter((game) => counts(game) && !ended.has(game.id));
  return { children, entries, inHand: union(going, ({ child }) => child, further) };
}

/** A new version of a child. It is later than the last, whatever has been done to the clock. */
export function changed(child: Child, change: Partial<Child>, now: number): Child {
  return { ...child, ...change, at: Math.max(now, child.at + 1) };
}

/** All that is kept of a child who is removed. */
export function removed({ id, at }: Child, now: number): Child {
  return changed({ id, at, name: '', picture: 0 }, { isRemoved: true }, now);
}
