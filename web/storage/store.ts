import type { Child, Entry, GameInHand, Journal } from '../../shared/journal/journal.ts';
import { EMPTY_JOURNAL, changed, fullerEntry, further, merge, removed } from '../../shared/journal/merge.ts';
import { type Settings, settingsShelf } from './settings.ts';
import { Shelf, noteUnkept } from './shelf.ts';

const ID_LENGTH = 8;

/** A first game needs none of it. */
const archive = (): Promise<typeof import('./archive.ts')> => import('./archive.ts');

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint16Array(ID_LENGTH)), (value) =>
    (value % 36).toString(36),
  ).join('');
}

/** The journal in this browser. What play needs is read at once, and a child's entries only when they are wanted. */
export class Store {
  /** Those who have not been removed, in no order. */
  children: Child[] = [];
  settings: Settings = {};
  private readonly childShelf = new Shelf<Child>('child:');
  private readonly gameShelf = new Shelf<GameInHand>('game:');
  /** An entry waits here until the archive has it, so that a crash at the goal loses nothing. */
  private readonly outbox = new Shelf<Entry>('entry:');
  /** Written when the archive has changed, which other tabs would not hear of. */
  private readonly stamp = new Shelf<{ id: string }>('stamp');
  private readonly loaded = new Map<string, Entry[]>();
  private readonly loading = new Map<string, Promise<Entry[]>>();

  constructor(private readonly onChange: () => void) {
    this.look();
    addEventListener('storage', ({ key, newValue }) =>
      newValue && key?.includes(':game:') ? onChange() : this.refresh(),
    );
  }

  /** Takes in whatever other tabs have written. */
  refresh(): void {
    this.look();
    this.loading.clear();
    for (const child of this.loaded.keys()) void this.load(child);
    this.onChange();
  }

  child(id: string | undefined): Child | undefined {
    return this.children.find((child) => child.id === id);
  }

  /** Changes a child, or adds one. */
  saveChild(id: string, change: Partial<Child>): void {
    const known = this.childShelf.get(id) ?? { id, at: 0, name: '', picture: 0 };
    this.childShelf.set(changed(known, { isRemoved: undefined, ...change }, Date.now()), id);
    this.look();
    this.onChange();
  }

  /** Someone who plays alone, and so has no name and no games to read. */
  addFirstChild(id: string): void {
    this.loaded.set(id, []);
    this.loading.set(id, Promise.resolve([]));
    this.saveChild(id, {});
  }

  async removeChild(child: Child): Promise<void> {
    await this.update((journal) =>
      merge(journal, { ...EMPTY_JOURNAL, children: [removed(child, Date.now())] }),
    );
  }

  saveSettings(change: Settings): void {
    settingsShelf.set({ ...settingsShelf.get(), ...change });
    this.look();
    this.onChange();
  }

  /** The child's latest unfinished game. */
  inHand(child: string): GameInHand | undefined {
    const games = this.gameShelf.all().filter((game) => game.child === child && !this.endOf(game));
    return games.length ? games.reduce(further) : undefined;
  }

  /** This game as far as any tab has played it. */
  furthest(game: GameInHand): GameInHand {
    return further(game, this.gameShelf.get(game.id) ?? game);
  }

  saveGame(game: GameInHand): void {
    if (this.furthest(game) === game) this.gameShelf.set(game, game.id);
  }

  /** The entry that this game has become, here or in another tab. */
  endOf({ id, child }: GameInHand): Entry | undefined {
    return this.outbox.get(id) ?? this.entries(child)?.find((entry) => entry.id === id);
  }

  /** With no entry, it is as if the game had never begun. */
  endGame({ id, child }: GameInHand, entry?: Entry): void {
    if (entry) this.outbox.set(entry, id);
    this.gameShelf.set(undefined, id);
    const known = this.entries(child);
    if (entry && known) this.loaded.set(child, [...known.filter((other) => other.id !== id), entry]);
    // After the next paint, which is the finish.
    if (entry) setTimeout(() => void this.emptyOutbox(), 200);
  }

  /** Nothing until they have been loaded. The list is a new one whenever it changes. */
  entries(child: string): Entry[] | undefined {
    return this.loaded.get(child);
  }

  async load(child: string): Promise<Entry[]> {
    if (!this.loading.has(child)) {
      const loading = this.read(child).then(({ entries }) => {
        const own = entries.filter((entry) => entry.child === child);
        if (this.loading.get(child) !== loading) return own;
        this.loaded.set(child, own);
        this.onChange();
        return own;
      });
      this.loading.set(child, loading);
    }
    const entries = await this.loading.get(child)!;
    return this.entries(child) ?? entries;
  }

  /** All of it, with the ids of removed children. */
  journal(): Promise<Journal> {
    return this.read();
  }

  /** Stores the difference that `change` makes, so that what other tabs write meanwhile stays. */
  async update(change: (journal: Journal) => Journal): Promise<void> {
    const before = await this.read();
    const after = change(before);
    const fresh = <Item>(now: Item[], earlier: Item[]): Item[] => {
      const known = new Set(earlier);
      return now.filter((item) => !known.has(item));
    };
    const gone = <Item extends { id: string }>(now: Item[], earlier: Item[]): Item[] => {
      const kept = new Set(now.map(({ id }) => id));
      return earlier.filter(({ id }) => !kept.has(id));
    };
    const [added, dropped] = [fresh(after.entries, before.entries), gone(after.entries, before.entries)];
    // Entries first: after a crash, a child with no games would say that all had come over.
    await archive()
      .then(({ writeEntries }) => writeEntries(added, dropped, (_, coming) => coming))
      .then(
        () => [...added, ...dropped].forEach(({ id }) => this.outbox.set(undefined, id)),
        () => {
          for (const entry of added) this.outbox.set(entry, entry.id);
          for (const { id } of dropped) this.outbox.set(undefined, id);
        },
      );
    for (const child of fresh(after.children, before.children)) this.childShelf.set(child, child.id);
    for (const { id } of gone(after.children, before.children)) this.childShelf.set(undefined, id);
    for (const game of fresh(after.inHand, before.inHand)) this.gameShelf.set(game, game.id);
    for (const { id } of gone(after.inHand, before.inHand)) this.gameShelf.set(undefined, id);
    for (const { id, child } of this.gameShelf.all())
      if (this.childShelf.get(child)?.isRemoved) this.gameShelf.set(undefined, id);
    this.stamp.set({ id: newId() });
    this.refresh();
  }

  /** An entry that the archive refuses stays where it is. */
  async emptyOutbox(): Promise<void> {
    const waiting = this.outbox.all();
    if (!waiting.length) return;
    await archive()
      .then(({ writeEntries }) => writeEntries(waiting, [], fullerEntry))
      .then(
        () => waiting.forEach(({ id }) => this.outbox.set(undefined, id)),
        () => undefined,
      );
  }

  private look(): void {
    this.children = this.childShelf.all().filter(({ isRemoved }) => !isRemoved);
    this.settings = settingsShelf.get() ?? {};
  }

  private async read(child?: string): Promise<Journal> {
    // Before and after, since an entry may move from the outbox to the archive meanwhile.
    const waiting = this.outbox.all();
    const entries = await archive()
      .then(({ readEntries }) => readEntries(child))
      .catch(() => (noteUnkept(), []));
    return merge(
      { children: this.childShelf.all(), entries, inHand: this.gameShelf.all() },
      { ...EMPTY_JOURNAL, entries: [...waiting, ...this.outbox.all()] },
    );
  }
}
