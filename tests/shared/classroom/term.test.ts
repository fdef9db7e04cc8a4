/** A term of random events. The test keeps the truth: which real child each id is, and what each game was played for. */
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { decodeClassFile, encodeClassFile } from '../../../shared/classroom/class-file.ts';
import { newerLink, packClass, unpackClass } from '../../../shared/classroom/class-link.ts';
import { WHOLE_CLASS, groupKey, partsOf, present } from '../../../shared/classroom/class.ts';
import { packHandIn, unpackHandIn } from '../../../shared/classroom/hand-in.ts';
import { imported, matched } from '../../../shared/classroom/import.ts';
import { restored } from '../../../shared/classroom/merge-class.ts';
import { asideOf, learnersOf } from '../../../shared/classroom/report-learners.ts';
import { distinct } from '../../../shared/classroom/results.ts';
import { revised } from '../../../shared/classroom/revise.ts';
import { joined, withChange, withNewPupil } from '../../../shared/classroom/roster.ts';
import { asTheClass, setAgain, withWork } from '../../../shared/classroom/set-work.ts';
import { isForTask, taskProgress } from '../../../shared/classroom/task.ts';
import { MOMENT, classOf, gamesOf } from '../../support/classroom.ts';

/** A real child is their place here. */
const NAMES = ['Sam', 'Sam', 'Sam Roe', 'Ella', 'Bella', 'Oliver', 'Oliver', 'Ana', 'Anna'];
const GROUPS = [undefined, 'Red', 'Blue'];
const WORKS = ['tens', 'times-7', 'check'];
const YEAR_MS = 365 * 86_400_000;
const [GAME] = gamesOf(1, 1);

class Term {
  computers = [0, 1].map(() => ({ klass: undefined, folders: [], past: [], clock: MOMENT.now }));
  tablets = [0, 1].map(() => ({ link: undefined, games: new Map() }));
  files = [];
  links = [];
  /** The real child of each id, and of each game, with the work that it was played for. */
  childOf = new Map();
  games = new Map();
  step = 0;

  constructor(seed) {
    this.below = (limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
    vi.spyOn(crypto, 'getRandomValues').mockImplementation((into) => into.map(() => this.below(2 ** 30)));
    const klass = classOf([]);
    for (const computer of this.computers) computer.klass = klass;
    this.list(this.computers[0]);
  }

  any = (items) => items[this.below(items.length)];
  moment = ({ clock }) => ({ ...MOMENT, now: clock + this.step });
  listed = (child) => ({ name: NAMES[child], given: NAMES[child].split(' ')[0], group: this.any(GROUPS) });

  keep(computer, klass) {
    assert(klass.stamp > computer.klass.stamp);
    computer.past.push(computer.klass);
    computer.klass = klass;
    if (present(klass).length) this.links.push(packClass(klass));
  }

  edit(computer, next) {
    this.keep(computer, revised(computer.klass, next, this.moment(computer)));
  }

  /** The teacher answers each question truly, or not at all. */
  list(computer) {
    const { klass } = computer;
    const order = new Map([...NAMES.keys()].map((child) => [child, this.below(1000)]));
    const chosen = [...order.keys()].filter(() => this.below(4)).sort((a, b) => order.get(a) - order.get(b));
    // One Sam in the place of the other Sam is the same list to any reader, and the teacher must use the table for it.
    const children = chosen.filter((child) => {
      const known = present(klass).filter(({ name }) => name === NAMES[child]);
      const isAlone = chosen.filter((other) => NAMES[other] === NAMES[child]).length === 1;
      return !(isAlone && known.length === 1 && this.childOf.get(known[0].id) !== child);
    });
    const rows = matched(klass, children.map(this.listed)).map((row, place) => {
      const same = row.maybe.find(({ id }) => this.childOf.get(id) === children[place]);
      return { ...row, id: row.id ?? (this.below(3) ? same?.id : undefined) };
    });
    const next = imported(klass, rows);
    for (const [place, { id }] of present(next).entries())
      if (!this.childOf.has(id)) this.childOf.set(id, children[place]);
      else assert.deepEqual(this.childOf.get(id), children[place]);
    this.edit(computer, next);
  }

  add(computer) {
    const child = this.below(NAMES.length);
    const next = withNewPupil(computer.klass, this.listed(child));
    assert.deepEqual(this.childOf.has(next.pupils.at(-1).id), false);
    this.childOf.set(next.pupils.at(-1).id, child);
    this.edit(computer, next);
  }

  change(computer) {
    const pupil = this.any(computer.klass.pupils);
    const change = this.any([{ hasLeft: !pupil?.hasLeft }, { group: this.any(GROUPS) }, { ownLabel: 'Sam' }]);
    if (pupil) this.edit(computer, withChange(computer.klass, [pupil.id], change));
  }

  join(computer) {
    const { klass, folders } = computer;
    const leavers = klass.pupils.filter(({ hasLeft }) => hasLeft).map(({ id }) => id);
    const id = this.any([...leavers, ...asideOf(klass, folders).strangers.map(({ number }) => number)]);
    const same = present(klass).find((pupil) => this.childOf.get(pupil.id) === this.childOf.get(id));
    if (same) this.edit(computer, joined(klass, id, same.id));
  }

  setWork(computer) {
    const { klass } = computer;
    const key = groupKey({ group: this.any(GROUPS) });
    const place = this.below((klass.settings[key]?.parts.length ?? 0) + 1) % 5;
    const kind = this.below(4);
    const isBack = kind === 1 && key !== WHOLE_CLASS;
    const next = !kind
      ? setAgain(klass)
      : isBack
        ? asTheClass(klass, key)
        : withWork(klass, key, place, this.any(WORKS));
    if (next === klass) return;
    const played = new Set([...this.games.values()].map(({ task }) => task));
    const fresh = !kind || isBack ? partsOf(next, key) : [partsOf(next, key)[place]];
    assert.deepEqual(
      fresh.filter(({ id }) => played.has(id)),
      [],
    );
    this.edit(computer, next);
  }

  undo(computer) {
    const earlier = computer.past.pop();
    if (!earlier) return;
    this.edit(computer, earlier);
    computer.past.pop();
  }

  setClock(computer) {
    computer.clock = MOMENT.now + (this.below(3) - 1) * YEAR_MS;
  }

  save({ klass, folders }) {
    this.files.push(encodeClassFile({ klass, folders }));
  }

  receive(computer, folders) {
    for (const { number, entries } of folders) {
      const before = computer.folders.find((folder) => folder.number === number);
      const others = computer.folders.filter((folder) => folder !== before);
      computer.folders = [...others, { number, entries: distinct([...(before?.entries ?? []), ...entries]) }];
    }
  }

  /** Now and then onto a computer that has lost its data. */
  restore(computer, text = this.any(this.files), isWiped = !this.below(4)) {
    if (!text) return;
    const saved = decodeClassFile(text);
    if (isWiped) Object.assign(computer, { klass: saved.klass, folders: [], past: [] });
    const { klass, folders } = restored(saved, isWiped ? undefined : computer.klass, this.moment(computer));
    const idsIn = ({ pupils }) => pupils.map(({ id }) => id);
    const kept = new Set(klass.pupils.flatMap(({ id, formerly = [] }) => [id, ...formerly]));
    assert.deepEqual(
      [saved.klass, computer.klass].flatMap(idsIn).filter((id) => !kept.has(id)),
      [],
    );
    this.receive(computer, folders);
    this.keep(computer, klass);
  }

  scan() {
    const [tablet, parcel] = [
      this.any(this.tablets),
      this.below(2) ? this.links.at(-1) : this.any(this.links),
    ];
    if (parcel) tablet.link = newerLink(tablet.link, unpackClass(parcel));
  }

  play() {
    const { link, games } = this.any(this.tablets);
    if (!link) return;
    assert.deepEqual(new Set(link.seats.map(({ label }) => label)).size, link.seats.length);
    const { id: seat, parts } = this.any(link.seats);
    const { next } = taskProgress({ parts }, games.get(seat) ?? []);
    const id = `game${this.games.size}`;
    this.games.set(id, { child: this.childOf.get(seat), task: next?.task, work: next?.name });
    const at = GAME.at + (this.below(3) - 1) * YEAR_MS;
    games.set(seat, [...(games.get(seat) ?? []), { ...GAME, id, at, task: next?.task }]);
  }

  collect(computer, { games } = this.any(this.tablets)) {
    for (const [number, entries] of games)
      this.receive(computer, unpackHandIn(packHandIn('owls2027', { number, entries })).folders);
  }

  /** Gives the games that the teacher can reach: under a child, in the class or not, or kept aside. */
  check({ klass, folders }) {
    const everyone = { ...klass, pupils: klass.pupils.map((pupil) => ({ ...pupil, hasLeft: false })) };
    const learners = learnersOf(everyone, folders);
    const wrong = learners.flatMap(({ entries, task }, place) =>
      entries.filter((entry) => {
        const { child, work } = this.games.get(entry.id);
        const isOtherWork = task.parts.some(
          (part) => isForTask({ parts: [part] }, entry) && part.work !== work,
        );
        return child !== this.childOf.get(klass.pupils[place].id) || isOtherWork;
      }),
    );
    assert.deepEqual(wrong, []);
    const { strangers, tasks } = asideOf(klass, folders);
    const holders = [...learners, ...strangers, ...[...tasks.values()].flat()];
    return holders.flatMap(({ entries }) => entries.map(({ id }) => id));
  }
}

const EVENTS =
  'list add change join setWork undo setClock save restore scan scan play play play collect'.split(' ');

const byName = (a, b) => a.localeCompare(b);

afterEach(() => vi.restoreAllMocks());

test('through a term, no game shows under another child or task, and none is lost', () => {
  let played = 0;
  const events = fc.array(fc.tuple(fc.constantFrom(...EVENTS), fc.nat(1)), { minLength: 60, maxLength: 90 });
  const property = fc.property(fc.integer({ min: 1, max: 2 ** 30 }), events, (seed, all) => {
    const term = new Term(seed);
    for (const [event, place] of all) {
      term.step++;
      term[event](term.computers[place]);
      if (!['scan', 'play', 'save', 'setClock'].includes(event)) term.check(term.computers[place]);
    }
    const [school, home] = term.computers;
    term.tablets.forEach((tablet, place) => term.collect(term.computers[place], tablet));
    term.restore(school, encodeClassFile(home), false);
    expect(term.check(school).toSorted(byName)).toEqual([...term.games.keys()].toSorted(byName));
    played += term.games.size;
  });
  fc.assert(property, { seed: 26, numRuns: Number(process.env.TERMS ?? 15) });
  expect(played).toBeGreaterThan(60);
});
