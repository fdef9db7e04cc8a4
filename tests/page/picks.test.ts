import { expect, test } from 'vitest';
import { STAGES } from '../../shared/topics/stages.ts';
import { picksAt } from '../../web/tutor/picks.ts';
import { THINGS, TREASURES } from '../../web/tutor/things.ts';

test('each total earns one pick of three, until every treasure is the child’s', () => {
  const [outfit, totals, choices] = [[], [], []];
  for (let total = 0; total < 1000; total++) {
    const { offered } = picksAt(total, outfit);
    if (!offered.length) continue;
    totals.push(total);
    choices.push(new Set(offered).size);
    outfit.push(offered[total % offered.length].id);
  }
  expect(totals.slice(0, 3)).toEqual([5, 12, 21]);
  expect(new Set(outfit).size).toBe(TREASURES.length);
  expect(choices).toEqual([...Array(TREASURES.length - 2).fill(3), 2, 1]);
  expect(picksAt(1000, outfit).next).toBeUndefined();
});

test('picks that were not made wait', () => {
  expect(picksAt(21, [TREASURES[0].id, TREASURES[1].id]).offered).toHaveLength(3);
  expect(picksAt(20, [TREASURES[0].id, TREASURES[1].id]).offered).toEqual([]);
});

test('every stage has a prize of its own that is drawn, and is no treasure', () => {
  const prizes = THINGS.filter((thing) => !TREASURES.includes(thing)).map(({ id }) => id);
  expect(STAGES.map(({ prize }) => prize).sort()).toEqual(prizes.sort());
});
