/** Seeded histories of one device, checked at every step against a plain list of who has played what. */
import { expect, test } from 'vitest';
import { logOf, openLog } from '../../../shared/saves/backups/log-in-memory.ts';
import { chanceFrom } from '../../../shared/engine/chance.ts';
import { kindOf } from '../../../shared/engine/origin.ts';
import { EMPTY_JOURNAL, merge, removed } from '../../../shared/journal/merge.ts';
import { restore } from '../../../shared/journal/restore.ts';
import { standingOf } from '../../../shared/journal/standing.ts';
import { logOfJournal } from '../../../shared/tutor/to-log.ts';
import { undoRestore } from '../../../shared/journal/undo-restore.ts';
import { liveEntries } from '../../../shared/saves/log.ts';
import { addFinish } from '../../../shared/saves/progress.ts';
import { child, game, inHand, journalOf, throughFile } from '../../support/journals.ts';

const FINISH = { kind: kindOf(0), spoiled: 0, slips: 0, elapsedMs: 1000, maze: { route: [0, 1] } };

/** Two children share each name, so that only ids can tell them apart. */
class History {
  now = 10;
  stored = EMPTY_JOURNAL;
  /** What each tab last read. */
  tabs = [EMPTY_JOURNAL, EMPTY_JOURNAL];
  elsewhere = journalOf([child('far', 'Ann')]);
  backups = [];
  handhelds = [];
  /** By child, the games that must count. A handheld's are named too. */
  games = new Map();
  /** Games that went with a removed child. A tab that still has them may return them once the child is back. */
  erased = new Set();
  moves = new Map();
  states = [];

  constructor(seed) {
    const draw = chanceFrom(seed);
    this.pick = (items) => items[draw(items.length || 1)];
  }

  write(journal) {
    this.stored = merge(this.stored, journal);
  }

  addChild() {
    const id = `child-${this.now}`;
    this.write(journalOf([child(id, this.pick(['Ann', 'Bo']), { at: this.now })]));
    this.games.set(id, new Set());
  }

  move() {
    const id = this.pick([...this.games.keys()]);
    if (!id) return;
    const held =
      this.stored.inHand.find((one) => one.child === id) ?? inHand(`game-${this.now}`, id, this.now);
    this.write(journalOf([], [], [{ ...held, restored: undefined, moves: `${held.moves}R` }]));
    this.moves.set(id, [held.id, held.moves.length + 1]);
  }

  /** In a tab that may be behind, so the game may be over already. Only the entry is written, as before a crash. */
  finish() {
    const held = this.pick(this.pick([this.stored, this.stored, ...this.tabs]).inHand);
    if (!this.games.has(held?.child)) return;
    this.write(journalOf([], [game(held.id, held.child, this.now, { moves: held.moves.length })]));
    this.games.get(held.child).add(held.id);
    this.last?.added.delete(held.id);
    this.last?.newcomers.delete(held.child);
  }

  reload() {
    this.tabs[this.pick([0, 1])] = this.stored;
  }

  returnToTab() {
    this.write(this.pick(this.tabs));
  }

  remove() {
    const gone = this.pick(
      this.stored.children.filter(({ id }) => !this.handhelds.some((held) => held.id === id)),
    );
    if (!this.games.has(gone?.id)) return;
    this.write(journalOf([removed(gone, this.now)]));
    this.forget(gone.id);
  }

  forget(id) {
    this.games.delete(id);
    this.moves.delete(id);
    this.erased.add(id);
  }

  backUp() {
    const counted = ({ id }) => [
      id,
      this.stored.entries
        .filter((entry) => entry.child === id && entry.type === 'game')
        .map((entry) => entry.id)
        .concat([...this.games.get(id)]),
    ];
    const backed = throughFile(this.stored);
    this.backups.push({ backed, games: backed.children.map(counted) });
  }

  playElsewhere() {
    this.elsewhere = merge(this.elsewhere, journalOf([], [game(`far-${this.now}`, 'far', this.now)]));
    this.backups.push({
      backed: this.elsewhere,
      games: [['far', this.elsewhere.entries.map(({ id }) => id)]],
    });
  }

  send() {
    const sent = this.pick(this.stored.children.filter(({ id }) => !this.erased.has(id)));
    if (!sent) return;
    this.handhelds.push({
      id: sent.id,
      saves: openLog(logOfJournal(this.stored, this.now, [sent])),
      games: [],
    });
    this.last = undefined;
  }

  playHandheld() {
    const held = this.pick(this.handhelds);
    if (!held) return;
    addFinish(held.saves, FINISH);
    held.games.push(`handheld-${this.now}`);
    if (this.pick([true, false])) held.saves = openLog(logOf(liveEntries(held.saves)));
    this.backups.push({ backed: held.saves.read(), games: [[held.id, [...held.games]]] });
  }

  restore() {
    const backup = this.pick(this.backups);
    if (!backup) return;
    const restored = restore(this.stored, backup.backed, this.now);
    this.write(restored.journal);
    this.last = { restored, added: new Set(), newcomers: new Set() };
    for (const [id, games] of backup.games) {
      if (!this.games.has(id)) this.last.newcomers.add(id);
      this.games.set(id, this.games.get(id) ?? new Set());
      for (const played of games.filter((one) => !this.games.get(id).has(one))) {
        this.games.get(id).add(played);
        this.last.added.add(played);
      }
    }
  }

  undo() {
    if (!this.last) return;
    this.write(undoRestore(this.stored, JSON.parse(JSON.stringify(this.last.restored.undo)), this.now));
    for (const games of this.games.values()) for (const added of this.last.added) games.delete(added);
    for (const id of this.last.newcomers)
      if (this.stored.children.find((one) => one.id === id).isRemoved && !this.moves.has(id)) this.forget(id);
    this.last = undefined;
  }

  faults() {
    const present = this.stored.children.filter(({ isRemoved }) => !isRemoved);
    const faults = present.length === this.games.size ? [] : ['children'];
    for (const one of present) {
      const wanted = this.games.get(one.id) ?? new Set();
      const own = this.stored.entries
        .filter((entry) => entry.child === one.id && entry.type === 'game')
        .map(({ id }) => id);
      const returned = own.filter((id) => !wanted.has(id) && this.erased.has(one.id));
      if ([...wanted].some((id) => !id.startsWith('handheld') && !own.includes(id)))
        faults.push(`${one.id} lost a game`);
      if (standingOf(one, this.stored.entries).games !== wanted.size + returned.length)
        faults.push(`${one.id} is miscounted`);
      const [id, moves] = this.moves.get(one.id) ?? [];
      const held = this.stored.inHand.find((going) => going.id === id);
      if (id && !own.includes(id) && !(held?.moves.length >= moves) && !this.erased.has(one.id))
        faults.push(`${one.id} lost moves`);
    }
    return faults;
  }
}

const STEPS =
  'addChild move move move finish finish finish reload returnToTab returnToTab remove backUp playElsewhere send playHandheld playHandheld restore restore restore undo undo'.split(
    ' ',
  );

const histories = Array.from({ length: 60 }, (_, seed) => {
  const history = new History(seed);
  const steps = [];
  while (steps.length < 70 && !history.faults().length) {
    history.now++;
    history[steps[steps.push(history.pick(STEPS)) - 1]]();
    history.states.push(history.stored);
  }
  return { seed, steps, history };
});

test('no restore, undo, second tab, reload, crash or removal loses a game, counts one twice or gives it to another child', () => {
  const failed = histories.filter(({ history }) => history.faults().length);
  expect(
    failed.map(({ seed, steps, history }) => `${seed}: ${history.faults().join()} after ${steps.join(' ')}`),
  ).toEqual([]);
  const played = histories.flatMap(({ history }) =>
    [...history.games.values()].flatMap((games) => [...games]),
  );
  for (const place of ['game', 'far', 'handheld'])
    expect(played.filter((id) => id.startsWith(place)).length).toBeGreaterThan(30);
});

test('a merge is the same in any order, and however often it is made', () => {
  const sorted = (journal) =>
    Object.values(journal).map((items) => items.toSorted((a, b) => a.id.localeCompare(b.id)));
  for (const { history } of histories) {
    const [a, b] = [0, 1].map(() => history.pick(history.states));
    expect(sorted(merge(a, b))).toEqual(sorted(merge(b, a)));
    expect(merge(merge(a, b), b)).toEqual(merge(a, b));
  }
  // Grouping can matter only to whether a removed child's games return with them.
  for (const { history } of histories) {
    const states = history.states.filter(({ children }) => !children.some(({ isRemoved }) => isRemoved));
    const [a, b, c] = [0, 1, 2].map(() => history.pick(states));
    expect(sorted(merge(merge(a, b), c))).toEqual(sorted(merge(a, merge(b, c))));
  }
});
