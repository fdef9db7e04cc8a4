/** What makes a topic or a master maze good. These work the sums out afresh, without the engine's help. */
import { neighbour } from '../../shared/engine/maze.ts';
import { mean, measure } from './maze-measures.ts';

const OPERATE = { '+': (a, b) => a + b, '-': (a, b) => a - b, x: (a, b) => a * b, '/': (a, b) => a / b };

const resultOf = (from, factor) => OPERATE[factor[0]](from, Number(factor.slice(1)));
const around = (maze, cell) => [0, 1, 2, 3].map((way) => neighbour(maze, cell, way)).filter((to) => to >= 0);
const share = (items, test) => items.filter(test).length / items.length;

/** The route's moves, as pairs of numbers. */
export function movesOf({ cells, route }) {
  return Array.from(route.subarray(1), (cell, step) => [cells[route[step]], cells[cell]]);
}

/** Passing through a ten: to land on one, or to leave one, does not count. */
function crossesTen([from, to]) {
  return (Math.floor(Math.min(from, to) / 10) + 1) * 10 < Math.max(from, to);
}

/** What children get for a sum: by the wrong operation, a dropped carry, the next entry of the table, or a miscount. */
function typicalMistakes(from, factor) {
  const [sign, amount, answer] = [factor[0], Number(factor.slice(1)), resultOf(from, factor)];
  if (answer < 0 || answer % 1) return [];
  const carry = Math.floor(answer / 10) - Math.floor(from / 10);
  return [-2, -1, 1, 2]
    .map((slip) => answer + slip)
    .concat(
      {
        '+': [from - amount, answer - 10 * carry, answer + amount],
        '-': [from + amount, answer - 10 * carry, answer - amount],
        x: [from + amount, answer - amount, answer + amount],
        '/': [from - amount],
      }[sign],
    );
}

/** The share of the route's moves that this factor makes. */
export function shareOf(maze, factor) {
  return share(movesOf(maze), ([from, to]) => resultOf(from, factor) === to);
}

export function teachingMeasures(maze) {
  const { cells } = maze;
  const route = [...maze.route];
  const isOff = (cell) => !route.includes(cell);
  const factors = maze.rules.split(' ');
  const answers = (cell) => factors.map((factor) => resultOf(cells[cell], factor));
  const refused = (cell) =>
    around(maze, cell)
      .filter(isOff)
      .map((other) => cells[other])
      .filter((value) => !answers(cell).includes(value));
  const shareBeside = (wrongAnswers) =>
    share(route, (cell) => refused(cell).some((value) => wrongAnswers(cell).includes(value)));
  const waysIn = (cell) => around(maze, cell).filter((from) => answers(from).includes(cells[cell]));
  const leadToGoal = new Set([route.at(-1)]);
  for (const cell of leadToGoal) waysIn(cell).forEach((from) => leadToGoal.add(from));
  const basics = measure(maze);
  return {
    ...basics,
    scaled: basics.scaledMoves / basics.moves,
    tens: share(movesOf(maze), ([from, to]) => Math.abs(from - to) === 10),
    crossings: share(movesOf(maze), crossesTen),
    nearMisses: shareBeside((cell) =>
      answers(cell).flatMap((answer) => (answer < 0 ? [] : [-10, -2, -1, 1, 2, 10].map((by) => answer + by))),
    ),
    mistakes: shareBeside((cell) => factors.flatMap((factor) => typicalMistakes(cells[cell], factor))),
    leadToGoal: share([...cells.keys()].filter(isOff), (cell) => leadToGoal.has(cell)),
    forksBackwards: route.slice(1).filter((cell) => waysIn(cell).some(isOff)).length,
    numbers: new Set(route.map((cell) => cells[cell])).size,
  };
}

export function meansOver(mazes) {
  const all = mazes.map(teachingMeasures);
  return Object.fromEntries(Object.keys(all[0]).map((key) => [key, mean(all.map((one) => one[key]))]));
}

/** Each is a measure's name, its key, and the least or the most that its mean may be. Below 1 it is a share. */
export const TOPIC_TARGETS = [
  ['Moves', 'moves', 'higher', 27],
  ['Cells that can be reached', 'reach', 'higher', 0.55],
  ['Route cells with a fork', 'wrongTurns', 'higher', 9],
  ['Route cells beside a near miss', 'nearMisses', 'higher', 0.4],
  ['Route cells beside a typical mistake', 'mistakes', 'higher', 0.4],
  ['Route found by eye', 'foundByEye', 'lower', 0.3],
];

export const MASTER_TARGETS = [
  ['Moves', 'moves', 'higher', 48],
  ['Cells that can be reached', 'reach', 'higher', 0.85],
  ['Route cells with a fork', 'wrongTurns', 'higher', 18],
  ['Route found by eye', 'foundByEye', 'lower', 0.3],
  ['Cells off the route that lead to the goal', 'leadToGoal', 'higher', 0.6],
  ['Route cells with a fork, going backwards', 'forksBackwards', 'higher', 12],
  ['Moves that need times or divide', 'scaled', 'higher', 0.3],
  ['Moves that need times or divide', 'scaled', 'lower', 0.5],
];
