import { readFileSync } from 'node:fs';
import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { decodeClassFile } from '../../../shared/classroom/class-file.ts';
import { newerLink, packClass, unpackClass } from '../../../shared/classroom/class-link.ts';
import { Packer, sealed } from '../../../shared/classroom/parcel.ts';
import { revised } from '../../../shared/classroom/revise.ts';
import { setAgain } from '../../../shared/classroom/set-work.ts';
import { MOMENT, NAMES, classOf } from '../../support/classroom.ts';

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8');
const summary = ({ seats }) =>
  seats
    .map(({ label, parts }) => [label, ...parts.map(({ mazes, work }) => `${mazes} ${work}`)].join(', '))
    .toSorted();

test('a link of version 2 holds labels and tasks, or numbers and tasks, and is what its class still gives', () => {
  const link = unpackClass(fixture('class-link-v2.txt').trim());
  const { klass } = decodeClassFile(fixture('class-v2.json'));
  expect(link).toMatchObject({ id: 'owls2027', name: 'Owls', hasDoors: true });
  expect(summary(link)).toEqual(['Sam B., 3 tens', 'Sam O., 3 times-7, 1 check', 'Zoë, 3 times-7, 1 check']);
  expect(unpackClass(packClass(klass))).toEqual(link);
  const hidden = unpackClass(packClass(revised(klass, { ...klass, hidesNames: true }, MOMENT)));
  expect(summary(hidden)).toEqual(['1, 3 times-7, 1 check', '2, 3 tens', '3, 3 times-7, 1 check']);
  expect(hidden.name).toBe('');
});

test('a link of version 1 still opens, and its class gives the same seats', () => {
  const link = unpackClass(JSON.parse(fixture('class-links-v1.json')).classLink);
  expect(summary(link)).toEqual(['Sam B., 3 tens', 'Sam O., 3 times-7', 'Zoë, 3 times-7']);
  expect(unpackClass(packClass(decodeClassFile(fixture('class-v1.json')).klass)).seats).toEqual(link.seats);
});

test.each([0, MOMENT.now, 2 * MOMENT.now])(
  'the later of two links stands, though the clock said %i',
  (now) => {
    const first = classOf(['Ana']);
    const [old, next] = [first, revised(first, setAgain(first), { ...MOMENT, now })]
      .map(packClass)
      .map(unpackClass);
    expect([newerLink(old, next), newerLink(next, old)]).toEqual([next, next]);
  },
);

test('a link that is cut or changed anywhere is refused', () => {
  const parcel = packClass(classOf(['Ana', 'Ben']));
  for (let at = 0; at < parcel.length; at++) {
    const changed = parcel.slice(0, at) + (parcel[at] === 'a' ? 'b' : 'a') + parcel.slice(at + 1);
    expect(() => unpackClass(parcel.slice(0, at))).toThrow('damaged');
    expect(() => unpackClass(changed)).toThrow('damaged');
  }
  expect(() => unpackClass(sealed(`3${parcel.slice(1, -8)}`))).toThrow('later');
  expect(() => unpackClass(JSON.parse(fixture('class-links-v1.json')).handIn)).toThrow(/damaged|tooLarge/);
});

test('past 60 children or 100 KB, packed or unpacked, a link is refused before the rest is read', () => {
  const crowd = new Packer();
  crowd.text('owls2027');
  // The children themselves are missing, which would be damage if it looked for them.
  crowd.numbers(3, 0, 61);
  expect(() => unpackClass(crowd.parcel(1))).toThrow('tooLarge');
  expect(() => unpackClass('1'.repeat(100_001))).toThrow('tooLarge');
  const swelling = deflateSync(new Uint8Array(2_000_000)).subarray(0, -20);
  expect(() => unpackClass(sealed(`2${Buffer.from(swelling).toString('base64url')}`))).toThrow('tooLarge');
  const sixty = Array.from({ length: 60 }, (_, place) => NAMES[place % 35]);
  expect(unpackClass(packClass(classOf(sixty))).seats).toHaveLength(60);
});
