import type { Child, Entry, GameInHand, Journal } from '../../shared/journal/journal.ts';
import { EMPTY_JOURNAL, changed, fullerEntry, further, merge, removed } from '../../shared/journal/merge.ts';
import { readEntries, writeEntries } from './archive.ts';
import { dropFromLastRestore } from './last-restore.ts';
import { type Settings, settingsShelf } from './settings.ts';
import { Shelf, noteUnkept } from './shelf.ts';

const ID_LENGTH = 8;
/** Lets the finish be painted before its entry is moved to the archive. */
const ARCHIVE_AFTER_MS = 200;
const READ_AGAIN_MS = 2000;

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint16Array(ID_LENGTH)), (value) =>
    (value % 36).toString(36),
  ).join('');
}

function added<Item>(now: Item[], earlier: Item[]): Item[] {
  const known = new Set(earlier);
  return now.filter((item) => !known.has(item));
}

function gone<Item extends { id: string }>(now: Item[], earlier: Item[]): Item[] {
  const kept = new Set(now.map(({ id }) => id));
  return earlier.filter(({ id }) => !kept.has(id));
}

/** The journal in this browser. What play needs is read at once, and a child's entries only when they are wanted. */
export class Store {
  /** Those who have not been removed, in no order. */
  children: Child[] = [];
  settings: Settings = {};
  /** Whether the last read of the archive failed. It is tried again until it works. */
  isUnreadable = false;
  private readonly childShelf = new Shelf<Child>('player:', 2);
  /** Version 1 has keys of its own, so that a tab of that release plays on as its child, but cannot change ours. */
  private readonly firstChildShelf = new Shelf<Child>('child:');
  private readonly gameShelf = new Shelf<GameInHand>('game:', 2);
  /** An entry waits here until the archive has it, so that a crash at the goal loses nothing. */
  private readonly outbox = new Shelf<Entry>('entry:', 2);
  /** Written when the archive has changed, which other tabs would not hear of. */
  private readonly stamp = new Shelf<{ id: string; isArchiveUnused?: true }>('stamp');
  private readonly loaded = new Map<string, Entry[]>();
  private readonly loading = new Map<string, Promise<Entry[]>>();
  private readonly changes = new EventTarget();

  constructor() {
    this.look();
    for (const shelf of [this.childShelf, this.firstChildShelf, this.outbox, this.stamp, settingsShelf])
      shelf.watch(() => this.refresh());
    this.gameShelf.watch(() => this.announce());
  }

  /** Calls back after every change, in this tab or another. */
  watch(onChange: () => void): void {
    this.changes.addEventListener('change', onChange);
  }

  /** Takes in whatever other tabs have written. */
  refresh(): void {
    this.look();
    this.loading.clear();
    for (const child of this.loaded.keys()) void this.load(child);
    this.announce();
  }

  child(id: string | undefined): Child | undefined {
    return this.children.find((child) => child.id === id);
  }

  /** Changes a child, or adds one. */
  saveChild(id: string, change: Partial<Child>): void {
    const known = this.childShelf.get(id) ?? { id, at: 0, name: '', picture: 0 };
    if (this.isBlank) this.stamp.set({ id: newId(), isArchiveUnused: true });
    this.childShelf.set(changed(known, { isRemoved: undefined, ...change }, Date.now()), id);
    this.look();
    this.announce();
  }

  /** Someone who plays alone, and so has no name and no games to read. */
  addFirstChild(id: string): void {
    this.loaded.set(id, []);
    this.loading.set(id, Promise.resolve([]));
    this.saveChild(id, {});
  }

  async removeChild(child: Child): Promise<void> {
    dropFromLastRestore(child);
    await this.update((journal) =>
      merge(journal, { ...EMPTY_JOURNAL, children: [removed(child, Date.now())] }),
    );
  }

  saveSettings(change: Settings): void {
    settingsShelf.set({ ...settingsShelf.get(), ...change });
    this.look();
    this.announce();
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
  endGame({ id }: GameInHand, entry?: Entry): void {
    if (entry) this.keep(entry);
    this.gameShelf.set(undefined, id);
  }

  /** Adds an entry that never was a game in hand, such as a check. */
  addEntry(entry: Entry): void {
    this.keep(entry);
    this.announce();
  }

  /** When an entry that ends now has ended. It is later than the child's others, whatever was done to the clock. */
  endTime(child: string): number {
    return (this.entries(child) ?? []).reduce((now, { at }) => Math.max(now, at + 1), Date.now());
  }

  /** Nothing until they have been loaded. The list is a new one whenever it changes. */
  entries(child: string): Entry[] | undefined {
    return this.loaded.get(child);
  }

  /** Rejects if the entries cannot be read, which the page then says, so a caller need not wait for it. */
  load(child: string): Promise<Entry[]> {
    if (!this.loading.has(child)) this.startLoading(child);
    const entries = this.loading.get(child)!.then((read) => this.entries(child) ?? read);
    entries.catch(() => undefined);
    return entries;
  }

  /** All of it, with the ids of removed children. */
  journal(): Promise<Journal> {
    return this.read();
  }

  /** Stores the difference that `change` makes, so that what other tabs write meanwhile stays. */
  async update(change: (journal: Journal) => Journal): Promise<void> {
    const before = await this.read();
    const after = change(before);
    const [coming, going] = [added(after.entries, before.entries), gone(after.entries, before.entries)];
    // Entries first: after a crash, a child with no games would say that all had come over.
    if (!(await this.archive(coming, going, (_, entry) => entry)))
      for (const entry of coming) this.outbox.set(entry, entry.id);
    for (const { id } of going) this.outbox.set(undefined, id);
    for (const child of added(after.children, before.children)) {
      this.childShelf.set(child, child.id);
      if (child.isRemoved) this.firstChildShelf.set(undefined, child.id);
    }
    for (const game of added(after.inHand, before.inHand)) this.gameShelf.set(game, game.id);
    for (const { id } of gone(after.inHand, before.inHand)) this.gameShelf.set(undefined, id);
    for (const { id, child } of this.gameShelf.all())
      if (this.childShelf.get(child)?.isRemoved) this.gameShelf.set(undefined, id);
    this.refresh();
  }

  /** An entry that the archive refuses stays where it is. */
  async emptyOutbox(): Promise<void> {
    const waiting = this.outbox.all();
    if (waiting.length) await this.archive(waiting, [], fullerEntry);
  }

  private get isBlank(): boolean {
    return !this.children.length && !this.stamp.get();
  }

  private announce(): void {
    this.changes.dispatchEvent(new Event('change'));
  }

  private look(): void {
    const children = this.childShelf.all();
    const newcomers = gone(children, this.firstChildShelf.all());
    for (const child of newcomers) this.childShelf.set(child, child.id);
    this.children = [...children, ...newcomers].filter(({ isRemoved }) => !isRemoved);
    this.settings = settingsShelf.get() ?? {};
  }

  private keep(entry: Entry): void {
    const known = this.entries(entry.child);
    this.outbox.set(entry, entry.id);
    if (known) this.loaded.set(entry.child, [...gone([entry], known), entry]);
    setTimeout(() => void this.emptyOutbox(), ARCHIVE_AFTER_MS);
  }

  /** Returns whether the archive took the change. */
  private async archive(...change: Parameters<typeof writeEntries>): Promise<boolean> {
    const isTaken = await writeEntries(...change).then(Boolean, () => false);
    if (isTaken) for (const { id } of change[0]) this.outbox.set(undefined, id);
    const isUnused = !isTaken && (this.isBlank || this.stamp.get()?.isArchiveUnused);
    this.stamp.set({ id: newId(), isArchiveUnused: isUnused || undefined });
    return isTaken;
  }

  private startLoading(child: string): void {
    const loading = this.read(child).then(({ entries }) => {
      const own = entries.filter((entry) => entry.child === child);
      if (this.loading.get(child) !== loading) return own;
      this.loaded.set(child, own);
      this.announce();
      return own;
    });
    loading.catch(() => {
      if (this.loading.get(child) !== loading) return;
      this.loading.delete(child);
      setTimeout(() => void this.load(child), READ_AGAIN_MS);
    });
    this.loading.set(child, loading);
  }

  private async read(child?: string): Promise<Journal> {
    // The outbox is read before and after, since an entry may move from it to the archive meanwhile.
    const waiting = this.outbox.all();
    const entries = await readEntries(child).catch((error: unknown) => {
      // Only an archive that was never written to is known to be empty, as where a browser allows none.
      this.isUnreadable = !this.isBlank && !this.stamp.get()?.isArchiveUnused;
      if (!this.isUnreadable) return (noteUnkept(), []);
      this.announce();
      throw error;
    });
    this.isUnreadable = false;
    return merge(
      { children: this.childShelf.all(), entries, inHand: this.gameShelf.all() },
      { ...EMPTY_JOURNAL, entries: [...waiting, ...this.outbox.all()] },
    );
  }
}
