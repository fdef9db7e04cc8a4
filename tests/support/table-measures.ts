/** What makes a maze of generator 3 good. These work the sums out afresh, without the generator's help. */
import { neighbour } from '../../shared/engine/maze.ts';
import { explore } from '../../shared/mazes/solver.ts';
import { mean, measure } from './maze-measures.ts';

const OPERATE = { '+': (a, b) => a + b, '-': (a, b) => a - b, x: (a, b) => a * b, '/': (a, b) => a / b };

const pair = (a, b) => `${Math.min(a, b)}x${Math.max(a, b)}`;

/** The route's moves that are facts. One that plus or minus would make too is none. */
export function factSteps(maze) {
  const { cells, route } = maze;
  const factors = maze.rules.split(' ');
  const factorFor = (from, to) => factors.find((factor) => OPERATE[factor[0]](from, +factor.slice(1)) === to);
  return Array.from(route.subarray(1)).flatMap((next, step) => {
    const [from, to] = [cells[route[step]], cells[next]];
    const factor = factorFor(from, to);
    const table = +factor.slice(1);
    if ('+-'.includes(factor[0]) || Math.min(from, to) > 12) return [];
    const hasRival = [0, 1, 2, 3]
      .map((way) => cells[neighbour(maze, route[step], way)])
      .some((other) => Math.abs(other - to) <= (to > from ? table : 2) && !factorFor(from, other));
    return [{ fact: pair(table, Math.min(from, to)), table, hasRival }];
  });
}

export function tableMeasures(maze) {
  const numbers = Array.from(maze.route, (cell) => maze.cells[cell]);
  const steps = factSteps(maze);
  const basics = measure(maze);
  const tables = maze.rules.match(/(?<=x)\d+/g).map(Number);
  const facts = new Set(steps.map(({ fact }) => fact));
  return {
    ...basics,
    facts: steps.length / basics.moves,
    rivals: steps.filter(({ hasRival }) => hasRival).length / steps.length,
    hardFacts: +[6, 7, 8, 9, 12].every((entry) => facts.has(pair(entry, tables[0]))),
    straightBack: numbers.filter((number, step) => number === numbers[step + 2]).length / basics.moves,
    different: facts.size,
    rarestTable: Math.min(...tables.map((table) => steps.filter((step) => step.table === table).length)),
  };
}

export function tableMeans(mazes) {
  const all = mazes.map(tableMeasures);
  return Object.fromEntries(Object.keys(all[0]).map((key) => [key, mean(all.map((one) => one[key]))]));
}

/** How often the rarest of these facts is on the route with a rival. */
export function timesAsked(maze, facts) {
  const asked = factSteps(maze).filter(({ hasRival }) => hasRival);
  return Math.min(...facts.map((fact) => asked.filter((step) => step.fact === fact).length));
}

export function deepestDeadEnd(maze) {
  const route = new Set(maze.route);
  return Math.max(
    ...Array.from(explore(maze).values(), (path) => path.filter((cell) => !route.has(cell)).length),
  );
}

/** As in teaching-measures.ts. */
const ANY_TABLES = [
  ['Moves that are facts', 'facts', 'higher', 0.5],
  ['Facts with a rival', 'rivals', 'higher', 0.9],
  ['Moves straight back', 'straightBack', 'lower', 0.08],
  ['Route found by eye', 'foundByEye', 'lower', 0.3],
];
export const ONE_TABLE_TARGETS = [
  ...ANY_TABLES,
  ['Route cells with a fork', 'wrongTurns', 'higher', 9],
  ['Mazes with x6, x7, x8, x9 and x12', 'hardFacts', 'higher', 0.95],
];
export const MIXED_TABLE_TARGETS = [...ANY_TABLES, ['Route cells with a fork', 'wrongTurns', 'higher', 5]];

/** Every set of this many tables, such as "times-2-5-10". */
export function tableTopics(count, first = 2, name = 'times') {
  if (!count) return [name];
  const tables = Array.from({ length: 13 - first }, (_, place) => first + place);
  return tables.flatMap((table) => tableTopics(count - 1, table + 1, `${name}-${table}`));
}
