import { hash } from 'node:crypto';
import { strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { decodeClassFile } from '../../../shared/classroom/class-file.ts';
import { packClass } from '../../../shared/classroom/class-link.ts';
import { taskFor } from '../../../shared/classroom/class.ts';
import { parcelsIn } from '../../../shared/classroom/hand-in-links.ts';
import { Assembler, piecesOf } from '../../../shared/classroom/hand-in-pieces.ts';
import { newest, packHandIn, unpackHandIn } from '../../../shared/classroom/hand-in.ts';
import { bytesIn, parcelOfBytes, sealed } from '../../../shared/classroom/parcel.ts';
import { tallyOf, troubleOf } from '../../../shared/classroom/report.ts';
import { collectedAt, distinct, totalsEntry, upgraded } from '../../../shared/classroom/results.ts';
import { journalOfLog } from '../../../shared/journal/from-log.ts';
import { MONDAY, classOf } from '../../support/classroom.ts';
import { backupIn, fixture, game } from '../../support/journals.ts';
import { entriesFor, resultsOf, taskIdOf } from '../../support/results.ts';

const KLASS = classOf(['Ana']);
const FOLDERS = [
  { number: 3, entries: await entriesFor(1, 9, { child: 'pupil' }) },
  { number: 0xfedcba, entries: await entriesFor(2, 4, { child: 'pupil' }) },
];
const PARCELS = FOLDERS.map((folder) => packHandIn(KLASS.id, folder));
const ids = (entries) => entries.map(({ id }) => id);

describe('what is handed in', () => {
  const NOW = 1e12;
  const games = (name, count, from, more) =>
    Array.from({ length: count }, (_, place) => game(`${name}${place}`, 'c', from + place, more));
  const chosen = (entries) => ids(newest(entries, taskFor(undefined, KLASS), NOW));

  test("is the newest 30 games however old, and all of the task's", () => {
    const [forTask, free] = [games('t', 35, 0, { task: taskIdOf(KLASS) }), games('f', 31, 100, { day: 1 })];
    expect(chosen([...free.toReversed(), ...forTask]).sort()).toEqual(
      ids([...forTask, ...free.slice(1)]).sort(),
    );
  });

  test('has the games since a clock was corrected, and those from when it was ahead', () => {
    expect(chosen([...games('ahead', 30, 2 * NOW), ...games('since', 2, NOW - 9)])).toHaveLength(32);
  });

  test("names nobody, though a handheld's log does", () => {
    const { entries } = journalOfLog(backupIn('backups/ann-and-ben.json'), 5);
    const parcel = packHandIn(KLASS.id, { number: 1, entries });
    const text = Buffer.from(bytesIn(parcel)).toString();
    expect([JSON.stringify(entries), text].map((all) => /ANN|BEN|"log":"\w/.test(all))).toEqual([
      true,
      false,
    ]);
    expect(unpackHandIn(parcel).folders[0].entries[0].progress.sums).toEqual(entries[0].progress.sums);
  });

  test('may be years of games, longer than the list of arguments that a function takes', () => {
    const entries = games('g', 9000, 0).map((entry, place) => ({ ...entry, id: hash('md5', `${place}`) }));
    const parcel = packHandIn(KLASS.id, { number: 1, entries });
    expect(parcel.length).toBeGreaterThan(250_000);
    expect(ids(unpackHandIn(parcel).folders[0].entries)).toEqual(ids(entries));
  });

  test('takes the day of collection if it is dated later, keeps its order, and stays so when it comes again', () => {
    const entries = [game('past', 'c', 5, { day: 3 }), ...games('ahead', 2, 2 * NOW, { day: 99_999 })];
    const kept = distinct([
      ...collectedAt(entries, NOW, MONDAY),
      ...collectedAt(entries, NOW + 1e9, MONDAY + 11),
    ]);
    expect(kept.map(({ id, at, day }) => [id, at, day])).toEqual([
      ['past', 5, 3],
      ['ahead0', NOW - 1, MONDAY],
      ['ahead1', NOW, MONDAY],
    ]);
  });
});

test("pieces fit their room, come in any order and twice over, and never mix with another tablet's", () => {
  const pieces = piecesOf(PARCELS, 300);
  const others = piecesOf(PARCELS.toReversed(), 300);
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThanOrEqual(300);
  const assembler = new Assembler();
  const [first, ...rest] = pieces;
  const early = [...rest.toReversed(), rest[0], others[0]].map((piece) => assembler.take(piece));
  expect(early.flatMap(({ handIn }) => handIn?.folders ?? [])).toEqual([FOLDERS[1]]);
  expect(early.filter(({ share }) => share >= 1)).toEqual([]);
  expect(assembler.take(first)).toMatchObject({
    share: 1,
    handIn: { classId: KLASS.id, folders: [FOLDERS[0]] },
  });
  expect(piecesOf([PARCELS[1]], PARCELS[1].length)).toEqual([PARCELS[1]]);
});

test('a link that is cut, changed, too large, later or no hand-in is refused', () => {
  const parcel = packHandIn(KLASS.id, { number: 1, entries: [game('a', 'c', 1)] });
  for (let at = 0; at < parcel.length; at++) {
    const changed = parcel.slice(0, at) + (parcel[at] === 'a' ? 'b' : 'a') + parcel.slice(at + 1);
    for (const bad of [parcel.slice(0, at), changed]) expect(() => unpackHandIn(bad)).toThrow('damaged');
  }
  expect(() => unpackHandIn(sealed(`3${parcel.slice(1, -8)}`))).toThrow('later');
  expect(() => unpackHandIn(packClass(KLASS))).toThrow('damaged');
  for (const content of [
    null,
    ['a', -1, []],
    [1, 1, []],
    ['a', 1, [null]],
    ['a', 1, [game('a', 'c', 1, { steps: '?' })]],
  ])
    expect(() => unpackHandIn(parcelOfBytes(2, strToU8(JSON.stringify(content))))).toThrow('damaged');
  expect(() => unpackHandIn('2'.repeat(1_000_001))).toThrow('tooLarge');
  expect(() => unpackHandIn(parcelOfBytes(2, new Uint8Array(8_000_001)))).toThrow('tooLarge');
});

describe('among messages', () => {
  // It has each character that a wrapper changes, and what looks like Proofpoint's own marks.
  const parcel = sealed(`2a-5F_-2D__${PARCELS[1]}`);
  const link = `https://example.org/maze/#results=${parcel}`;
  const safeLinks = (url) =>
    `https://safelinks.example.com/?url=${encodeURIComponent(url)}&data=05%7C02&reserved=0`;
  const proofpoint3 = (url) =>
    `https://urldefense.example.com/v3/__${url.replace(/[#%]/g, '*')}__;Iw!!Ab3!cd_E$`;
  const proofpoint2 = (url) => {
    const escaped = encodeURIComponent(url)
      .replaceAll('-', '%2D')
      .replaceAll('_', '%5F')
      .replaceAll('%2F', '_');
    return `https://urldefense.example.com/v2/url?u=${escaped.replaceAll('%', '-')}&d=DwMF&c=eu`;
  };

  test('a link is found however mail has wrapped it, in up to three layers', () => {
    const layers = [(url) => url, safeLinks, proofpoint3, proofpoint2];
    for (const first of layers)
      for (const second of layers)
        for (const third of layers) {
          const text = `Here (${third(second(first(link)))}).`;
          expect(parcelsIn(text)).toEqual([parcel]);
        }
  });

  test('or broken over lines and quoted', () => {
    for (const url of [link, safeLinks(link), proofpoint3(link)])
      expect(parcelsIn(`${url.replace(/.{120}/g, '$&\r\n> ')}\nThanks\nAna`)).toEqual([parcel]);
  });

  test('every link is listed once, also one that is cut short or hides where it leads', () => {
    const text = `${link}<${safeLinks(link)}>\n${link.slice(0, 90)} https://protect.example.com/s/Ab12 #results=${PARCELS[0]}`;
    expect(parcelsIn(text)).toEqual([parcel, parcel.slice(0, 56), undefined, PARCELS[0]]);
  });
});

test("a handheld's later backup replaces its earlier one, and another handheld's adds to it", () => {
  const totals = (games, sums) => totalsEntry({ games, sums }, games);
  const [early, late] = [5, 9].map((right) => totals(right, { x7: { right, wrong: 1 } }));
  const other = totals(1, { '+4': { right: 3, wrong: 0 } });
  expect(distinct([early, other, late, early, late]).map(({ progress }) => progress.games)).toEqual([1, 9]);
});

describe('version 1', () => {
  const { links, frames, file, read } = JSON.parse(fixture('hand-ins-v1.json'));
  const { klass, folders: stored } = decodeClassFile(file);
  const folders = stored.map((folder) => upgraded(folder, klass.id));

  test('of stored results reads as it did in that release', () => {
    const wording = resultsOf(klass, folders);
    const now = wording.report.rows.map((row) => ({
      name: row.label,
      done: row.howFar.done,
      trouble: troubleOf(row),
      weeks: row.weeks.map((week) => [week.counted, ...Object.values(tallyOf([week]))]),
    }));
    expect(now).toEqual(read);
    expect(wording.earlier(wording.report.rows[0])).toBe('From backups: 4 mazes, 75% right');
  });

  test('of links and of QR codes gives the same games, and says when all the codes have come', () => {
    const timeless = (all) => all.flatMap(({ entries }) => entries.map((entry) => ({ ...entry, at: 0 })));
    const assembler = new Assembler();
    const readings = frames.map((frame) => assembler.take(frame));
    for (const handIns of [links.map(unpackHandIn), readings.map(({ handIn }) => handIn)])
      expect(timeless(handIns.flatMap((handIn) => handIn.folders))).toEqual(timeless(folders.slice(0, 2)));
    expect(readings.map(({ share }) => share === 1)).toEqual([false, false, false, false, true]);
    expect(unpackHandIn(JSON.parse(fixture('class-links-v1.json')).handIn).folders[0].entries).toHaveLength(
      2,
    );
  });

  test('gives way to the whole game, when the tablet hands that in', () => {
    const [thin] = folders[0].entries;
    const whole = game(thin.id, 'pupil', thin.at + 9, { moves: thin.moves });
    expect([distinct([thin, whole]), distinct([whole, thin])]).toEqual([[whole], [whole]]);
  });
});

test('version 2 still opens, whole and in pieces', () => {
  const { link, pieces } = JSON.parse(fixture('hand-ins-v2.json'));
  const assembler = new Assembler();
  const handIn = unpackHandIn(link);
  expect(pieces.map((piece) => assembler.take(piece)).at(-1).handIn).toEqual(handIn);
  const { klass } = decodeClassFile(JSON.parse(fixture('hand-ins-v1.json')).file);
  const row = resultsOf(klass, handIn.folders).report.rows.find(({ number }) => number === 1);
  expect([row.howFar.done, row.right, row.wrong]).toEqual([3, 99, 74]);
});
