import { expect, test } from 'vitest';
import { STAGES } from '../../shared/topics/stages.ts';
import { lookOf } from '../../web/maze/looks/look.ts';

const games = (count) => Array.from({ length: count }, (_, at) => ({ type: 'game', id: `game ${at}` }));
const hueOf = ({ world, variant }) => `${world.name} ${world.hues[variant]}`;

test('each school year has a world of its own', () => {
  const pairs = new Set(
    STAGES.map(({ topic, year }) => `${year} ${lookOf({ id: '', topic }, []).world.name}`),
  );
  expect([...pairs]).toEqual(['1 garden', '2 sea', '3 desert', '4 castle', '5 space']);
});

test('no two mazes in a row look alike, whatever they are', () => {
  const kinds = [
    {},
    { task: 'a', topic: 'tens' },
    { topic: 'easy' },
    ...STAGES.map(({ topic }) => ({ topic })),
  ];
  for (let played = 0; played < 20; played++) {
    const [first, second] = [played, played + 1].map((count) =>
      kinds.map((kind) => hueOf(lookOf(kind, games(count)))),
    );
    expect(first.filter((look) => second.includes(look))).toEqual([]);
  }
});

test('a maze keeps its look once it is won, and a task does not show its year', () => {
  expect(lookOf({ id: 'game 3', topic: 'tens' }, games(4))).toEqual(
    lookOf({ id: 'game 3', topic: 'tens' }, games(3)),
  );
  expect(lookOf({ task: 'a', topic: 'add-1' }, games(2))).toEqual(
    lookOf({ task: 'a', topic: 'times-7' }, games(2)),
  );
});
