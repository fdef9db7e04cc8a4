/** To merge is to take the union, so two tabs, or a backup restored twice, need no special case. */
import type { Child, Entry, GameInHand, Journal } from './journal.ts';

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

/**
 * Of two copies of a game the finished, then the one with more moves; but a restore never takes the place of a game
 * that was finished here, or undoing it would lose that game. Of a log, the copy that came first.
 */
export function fullerEntry(a: Entry, b: Entry): Entry {
  return higher(a, b, (entry) => {
    const { at, restored = 0 } = entry;
    if (entry.type === 'log') return [entry.replaces.length, entry.days?.length ?? 0, -at, -restored];
    return [Number(entry.isFinished), entry.isFinished ? -restored : 0, entry.moves, -at, -restored];
  });
}

/** Of two copies of one game, the one with more moves; of two games, the later. */
export function further(a: GameInHand, b: GameInHand): GameInHand {
  if (a.id === b.id) return higher(a, b, ({ moves, ms }) => [moves.length, ms]);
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
