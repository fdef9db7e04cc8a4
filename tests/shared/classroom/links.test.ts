import { readFileSync } from 'node:fs';
import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { decodeClassFile, encodeClassFile, restored } from '../../../shared/classroom/class-file.ts';
import { packClass, unpackClass } from '../../../shared/classroom/class-link.ts';
import { framesOf, parcelOf, parcelsIn, recent, unpackFrame } from '../../../shared/classroom/hand-in.ts';
import { Packer } from '../../../shared/classroom/parcel.ts';
import { merged } from '../../../shared/classroom/results.ts';
import { enrolled } from '../../../shared/classroom/roster.ts';
import { crc32 } from '../../../shared/text/latin1.ts';
import { MONDAY, NAMES, classOf, gamesOf, listOf } from '../../support/classroom.ts';

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8');
const sealed = (body) => body + crc32(body).toString(16).padStart(8, '0');
const WORKS = [
  { number: 3, games: gamesOf(1, 15) },
  { number: 9, games: gamesOf(2, 4) },
];
const WHOLE = parcelOf('owls2027', WORKS);

test('the class link holds first names and tasks, or numbers and tasks', () => {
  const klass = classOf(['Ana Lopez/A', '<b>Ben Holt/B'], { groupWork: { 'group:b': 'tens' } });
  expect(unpackClass(packClass(klass))).toEqual({
    id: 'owls2027',
    mazes: 3,
    seats: [
      { number: 1, name: 'Ana', task: 1, work: 'easy' },
      { number: 2, name: '<b>Ben', task: 2, work: 'tens' },
    ],
  });
  expect(unpackClass(packClass({ ...klass, hidesNames: true })).seats.map(({ name }) => name)).toEqual([
    '1',
    '2',
  ]);
});

test('frames fit their room, are each whole, and add up to the hand-in, in any order and twice over', () => {
  const parcels = [...framesOf('owls2027', WORKS, 400)];
  expect(parcels.length).toBeGreaterThan(2);
  expect(Math.max(...parcels.map(({ length }) => length))).toBeLessThanOrEqual(400);
  const shares = [...parcels.toReversed(), WHOLE].flatMap((parcel) => unpackFrame(parcel).works);
  for (const { number, games } of WORKS) {
    const own = shares.filter((share) => share.number === number);
    expect(own.map(({ total }) => total)).toEqual(own.map(() => games.length));
    expect(merged(number, own).games).toEqual(games);
    expect(merged(number, own.slice(0, -1)).games).toEqual(games);
  }
});

test('a hand-in holds the last four weeks', () => {
  const games = [27, 28].flatMap((back) => gamesOf(back, 1, { lastDay: MONDAY - back }));
  expect(recent(games, MONDAY)).toEqual([games[0]]);
});

test('a link that is cut or changed anywhere is refused', () => {
  const parcel = parcelOf('owls2027', [{ number: 1, games: gamesOf(1, 1) }]);
  for (let at = 0; at < parcel.length; at++) {
    const changed = parcel.slice(0, at) + (parcel[at] === 'a' ? 'b' : 'a') + parcel.slice(at + 1);
    expect(() => unpackFrame(parcel.slice(0, at))).toThrow('damaged');
    expect(() => unpackFrame(changed)).toThrow('damaged');
  }
  expect(() => unpackFrame(sealed(`2${parcel.slice(1, -8)}`))).toThrow('later');
  expect(() => unpackFrame(packClass(classOf()))).toThrow(/damaged|tooLarge/);
  expect(() => unpackClass(parcel)).toThrow(/damaged|tooLarge/);
});

test('past 60 children or 100 KB, packed or unpacked, a link is refused before the rest is read', () => {
  const crowd = new Packer();
  crowd.text('owls2027');
  // The children themselves are missing, which would be damage if it looked for them.
  crowd.numbers(3, 0, 61);
  expect(() => unpackClass(crowd.parcel())).toThrow('tooLarge');
  expect(() => unpackClass('1'.repeat(100_001))).toThrow('tooLarge');
  const swelling = deflateSync(new Uint8Array(2_000_000)).subarray(0, -20);
  expect(() => unpackFrame(sealed(`1${Buffer.from(swelling).toString('base64url')}`))).toThrow('tooLarge');
  const sixty = Array.from({ length: 60 }, (_, place) => `${NAMES[place % 35]} ${place}`);
  expect(unpackClass(packClass(classOf(sixty))).seats).toHaveLength(60);
});

test('links are found among messages, also when a mail program has wrapped and quoted them', () => {
  const link = `https://example.org/#results=${WHOLE}`;
  const wrapped = link.replace(/.{72}/g, '$&\r\n> ');
  const text = `Here (${link}).\n${wrapped}\nThanks\n${link}\n${link.replace('=', '%3D')}&lang=de ${link.slice(0, 90)}`;
  expect(parcelsIn(text)).toEqual([WHOLE, WHOLE, WHOLE, WHOLE, WHOLE.slice(0, 61)]);
});

test("a handheld's later backup replaces its earlier one, and another handheld's adds to it", () => {
  const totals = (games, sums) => ({ handhelds: [{ day: MONDAY, games, sums, tricky: [] }], games: [] });
  const [early, late] = [5, 9].map((right) => totals(right, { x7: { right, wrong: 1 } }));
  const other = totals(1, { '+4': { right: 3, wrong: 0 } });
  expect(merged(1, [early, other, late, early]).handhelds.map(({ games }) => games)).toEqual([1, 9]);
});

test('a class file comes back whole, and a cut or changed one is refused', () => {
  const saved = { klass: classOf(), folders: [{ ...WORKS[0], handhelds: [] }] };
  const text = encodeClassFile(saved);
  expect(decodeClassFile(JSON.stringify(JSON.parse(text), null, 2))).toEqual(saved);
  expect(() => decodeClassFile(text.slice(0, -50))).toThrow('damaged');
  expect(() => decodeClassFile(text.replace('"mazes":3', '"mazes":4'))).toThrow('damaged');
  expect(() => decodeClassFile(text.replace('"version":1', '"version":2'))).toThrow('later');
  expect(() => decodeClassFile(fixture('backup-v1.json'))).toThrow('foreign');
});

test('restoring an older file keeps the children who came since, and never gives their numbers again', () => {
  const saved = classOf(['Ana', 'Ben']);
  const klass = restored(saved, { ...saved, ...enrolled(saved, listOf(['Ana', 'Cleo'])) });
  const { pupils } = enrolled(klass, listOf(['Ana', 'Ben', 'Dev', 'Cleo']));
  expect(pupils.map(({ number }) => number)).toEqual([1, 2, 4, 3]);
});

test('version 1 of each format still opens', () => {
  const { classLink, handIn } = JSON.parse(fixture('class-links-v1.json'));
  const { klass, folders } = decodeClassFile(fixture('class-v1.json'));
  expect(unpackClass(classLink).seats.map(({ name, work }) => `${name} ${work}`)).toEqual([
    'Zoë times-7',
    'Sam B. tens',
    'Sam O. times-7',
  ]);
  expect(unpackClass(packClass(klass))).toEqual(unpackClass(classLink));
  expect(folders[0].games).toHaveLength(2);
  expect(unpackFrame(handIn).works).toEqual([{ number: 1, total: 2, games: folders[0].games }]);
});
