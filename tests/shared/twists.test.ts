import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { chanceFrom } from '../../shared/engine/chance.ts';
import { goalOf } from '../../shared/engine/maze.ts';
import { isTimesOrDivide } from '../../shared/engine/rules.ts';
import { resultOf } from '../../shared/engine/slip.ts';
import { factOf, pairOf } from '../../shared/mazes/facts.ts';
import { legalMoves } from '../../shared/mazes/solver.ts';
import { withTwist } from '../../shared/mazes/twists/lay.ts';
import { TWISTS } from '../../shared/mazes/twists/twist.ts';
import { loadMaze } from '../../shared/topics/load-maze.ts';
import { makeMaze, mazeOfCode } from '../../shared/topics/make-maze.ts';

const draw = chanceFrom(28);
const ANY_SIZE = [
  'within-10',
  'add-facts',
  'within-100',
  'times-2',
  'times-7',
  'times-all',
  '3x4 6x7',
  'easy',
  'hard',
];
const OWN_SIZE = ['add-1', 'count-5', 'table-8', 'doubles', 'classic', 'expert', 'master'];
const mazes = [
  ...Array(16)
    .fill(ANY_SIZE)
    .flat()
    .map((name) => ({ name, size: { width: 4 + draw(6), height: 5 + draw(8) } })),
  ...Array(6)
    .fill(OWN_SIZE)
    .flat()
    .map((name) => ({ name })),
].map((order) => makeMaze({ ...order, seed: draw(900_000) }).maze);
const withRoom = (twist) => mazes.map((maze) => withTwist(maze, twist)).filter(Boolean);

/** The steps to each cell from the nearest of `starts`. Nothing leads on from the goal, or in past a door. */
function stepsFrom(maze, starts, stopsAt = goalOf(maze)) {
  const steps = new Map([...starts].map((cell) => [cell, 0]));
  const isOpen = (from, to) => !maze.doors?.some((door) => door.cell === to && door.from !== from);
  for (const [cell, count] of steps)
    for (const next of cell === stopsAt ? [] : legalMoves(maze, cell))
      if (!steps.has(next) && isOpen(cell, next)) steps.set(next, count + 1);
  return steps;
}

test('the twists are those that they were frozen as', () => {
  const laid = mazes.map((maze) => TWISTS.map((twist) => withTwist(maze, twist)?.[twist]));
  expect(createHash('sha256').update(JSON.stringify(laid)).digest('hex')).toBe(
    'f1948db561b28c27befa33d5c24c6d71cb278f023858930e4271296f17105d9e',
  );
});

test('three gems end side branches, and one game can take them all', () => {
  expect(withRoom('gems').length).toBeGreaterThan(120);
  for (const maze of withRoom('gems')) {
    expect(new Set(maze.gems).size).toBe(3);
    const reach = maze.gems.map((gem) => stepsFrom(maze, [gem]));
    maze.gems.forEach((gem, at) => {
      expect([maze.route.includes(gem), legalMoves(maze, gem).length]).toEqual([false, 1]);
      expect([stepsFrom(maze, [0]).has(gem), reach[at].has(goalOf(maze))]).toEqual([true, true]);
      expect(maze.gems.every((other, place) => reach[at].has(other) || reach[place].has(gem))).toBe(true);
    });
  }
});

test('the key is three steps or more off the route, and the goal can be reached from it', () => {
  expect(withRoom('key').length).toBeGreaterThan(120);
  for (const maze of withRoom('key')) {
    expect(stepsFrom(maze, maze.route, -1).get(maze.key)).toBeGreaterThanOrEqual(3);
    expect(stepsFrom(maze, [0]).has(maze.key) && stepsFrom(maze, [maze.key]).has(goalOf(maze))).toBe(true);
  }
});

describe('doors', () => {
  test('have the right answer behind them, cut nothing off, and do not give the route away', () => {
    expect(withRoom('doors').length).toBeGreaterThan(160);
    for (const maze of withRoom('doors')) {
      const { doors, cells, route } = maze;
      const onRoute = doors.filter(({ cell }) => route.includes(cell)).length;
      expect(doors.map(({ from, factor }) => resultOf(cells[from], factor))).toEqual(
        doors.map(({ cell }) => cells[cell]),
      );
      expect(new Set([0, goalOf(maze), ...doors.map(({ cell }) => cell)]).size).toBe(doors.length + 2);
      expect(stepsFrom(maze, [0]).size).toBe(stepsFrom({ ...maze, doors: [] }, [0]).size);
      expect(onRoute).toBeGreaterThanOrEqual(cells.length < 63 ? 1 : 4);
      expect(onRoute / doors.length).toBeLessThanOrEqual(2 / 3);
    }
  });

  test("stand on a table's facts, and ask the hard ones of the route", () => {
    const isHard = (fact) => fact && pairOf(fact).every((number) => [6, 7, 8, 9, 12].includes(number));
    let [met, asked] = [0, 0];
    for (let seed = 0; seed < 20; seed++) {
      const { cells, route, doors } = makeMaze({
        name: 'times-7',
        size: { width: 7, height: 9 },
        seed,
        twist: 'doors',
      }).maze;
      expect(doors.filter(({ factor }) => !isTimesOrDivide(factor))).toEqual([]);
      const factBetween = (one, other) =>
        Math.max(one, other) === 7 * Math.min(one, other) && factOf(Math.min(one, other), 'x7');
      const hard = new Set(
        Array.from(route.slice(1, -1), (cell, at) => factBetween(cells[route[at]], cells[cell])).filter(
          isHard,
        ),
      );
      met += hard.size;
      asked += [...hard].filter((fact) =>
        doors.some(
          ({ from, cell }) => route.includes(cell) && factBetween(cells[from], cells[cell]) === fact,
        ),
      ).length;
    }
    expect(asked / met).toBeGreaterThan(0.9);
  });
});

test('a seed with no room is passed over, and its code is refused with the reason', async () => {
  const seed = [...Array(50).keys()].find(
    (each) => !withTwist(makeMaze({ name: 'hard', seed: each }).maze, 'key'),
  );
  const [plain, keyed] = [undefined, 'key'].map((twist) => makeMaze({ name: 'hard', seed, twist }));
  expect(keyed.code).not.toBe(plain.code);
  expect(mazeOfCode(keyed.code, 'key')).toEqual(keyed);
  expect(await loadMaze({ code: keyed.code, twist: 'key' })).toEqual(keyed);
  expect(mazeOfCode(keyed.code).maze).toEqual({ ...keyed.maze, key: undefined });
  expect(mazeOfCode(plain.code, 'key')).toEqual({ why: 'noRoomForTwist', twist: 'key' });
  expect(makeMaze({ name: 'add-1', twist: 'doors' })).toEqual({ why: 'noRoomForTwist', twist: 'doors' });
});
