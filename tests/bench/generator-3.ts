/** How good and how quick generator 3 is. Seeded, so only the times differ between machines. */
import { NUMBERED_TOPICS } from '../../shared/topics/level-names.ts';
import { makeMaze } from '../../shared/topics/make-maze.ts';
import { solve } from '../../shared/mazes/solver.ts';
import { TWISTS } from '../../shared/mazes/twists/twist.ts';
import { mean } from '../support/maze-measures.ts';
import { factLists } from '../support/recipes-3.ts';
import {
  MIXED_TABLE_TARGETS,
  ONE_TABLE_TARGETS,
  deepestDeadEnd,
  tableMeans,
  tableTopics,
  timesAsked,
} from '../support/table-measures.ts';
import { type Measurement, atMost } from './measurement.ts';
import { worstOf } from './teaching.ts';

const SEEDS = [...Array(100).keys()];
const LARGE = { width: 12, height: 16 };

/** The mazes of these orders, in groups, and a row for the time that they took. */
function timed(label, groups) {
  const times = [];
  const mazes = groups.map((orders) =>
    orders.map((order) => {
      const start = performance.now();
      const { maze } = makeMaze(order);
      times.push(performance.now() - start);
      return maze;
    }),
  );
  const slow = times.sort((a, b) => a - b)[Math.ceil(times.length * 0.99) - 1];
  return { mazes, row: atMost(`${label}: a maze, 99th percentile`, slow, 50) };
}

/** What the twist adds to the same order, the seeds that it passes over included. */
function twistRow(twist): Measurement {
  const msFor = (order) => {
    const start = performance.now();
    if (!makeMaze(order).maze) throw new Error(`No maze for ${JSON.stringify(order)}.`);
    return performance.now() - start;
  };
  const added = ['within-20', 'within-100', 'times-7', 'times-all', 'table-8', 'classic', 'expert', 'master']
    .flatMap((name) => SEEDS.map((seed) => msFor({ name, seed, twist }) - msFor({ name, seed })))
    .sort((a, b) => a - b);
  return atMost(
    `Twist ${twist}: added to a maze, 99th percentile`,
    added[Math.ceil(added.length * 0.99) - 1],
    20,
  );
}

export function measureGenerator3(): Measurement[] {
  const ordersOf = (names, size) => names.map((name) => SEEDS.map((seed) => ({ name, seed, size })));
  const lists = [3, 5].map((length) => factLists(500, length));
  const plus = timed(
    'Plus and minus',
    ordersOf(NUMBERED_TOPICS.filter(({ rules }) => rules).map(({ name }) => name)),
  );
  const one = timed('One table', ordersOf(tableTopics(1)));
  const mixed = timed(
    'Mixed tables',
    ordersOf([...tableTopics(2), ...tableTopics(3)]).map((orders) => orders.slice(0, 40)),
  );
  const chosen = timed(
    'Facts',
    lists.map((all) => all.map((facts, seed) => ({ facts, seed }))),
  );
  const large = timed(
    'At 12x16',
    ordersOf(['hundreds', 'times-2', 'times-12', 'times-2-3-4', '2x3 7x7 7x9 3x11 12x12'], LARGE),
  );
  const runs = [plus, one, mixed, chosen, large];
  const hasOneRoute = (maze) => solve(maze, maze.route.at(-1)).unique;
  const [oneMeans, mixedMeans] = [one, mixed].map(({ mazes }) => mazes.map(tableMeans));
  const asked = chosen.mazes[0].map((maze, place) => timesAsked(maze, lists[0][place]));
  const shares = {
    once: mean(asked.map((times) => +(times >= 1))),
    twice: mean(asked.map((times) => +(times >= 2))),
  };
  return [
    ...runs.map(({ row }) => row),
    ...TWISTS.map(twistRow),
    atMost(
      'Mazes with a second route',
      runs.flatMap(({ mazes }) => mazes.flat()).filter((maze) => !hasOneRoute(maze)).length,
      0,
      '',
    ),
    atMost(
      'First four topics: deepest dead end',
      Math.max(...plus.mazes.slice(0, 4).flat().map(deepestDeadEnd)),
      3,
      'steps',
    ),
    ...ONE_TABLE_TARGETS.map((target) => worstOf('Worst table', oneMeans, target)),
    ...MIXED_TABLE_TARGETS.map((target) => worstOf('Worst mix', mixedMeans, target)),
    ...['once', 'twice'].map((key) =>
      worstOf('Three facts', [shares], [`each ${key} with a rival`, key, 'higher', 0.9]),
    ),
  ];
}
