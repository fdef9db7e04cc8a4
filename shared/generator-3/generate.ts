/** Generator 3. It searches, so it runs on computers and the page only. Any change to its mazes is a new version. */
import type { Maze } from '../engine/maze.ts';
import { isRival } from '../mazes/facts.ts';
import { Board } from './board.ts';
import { encodeRecipe3 } from './code.ts';
import { Dice } from './dice.ts';
import { type Lesson, type Move, isLegal, lessonOf, wrongAnswers } from './lesson.ts';
import { routeCells, sidesOf } from './route-cells.ts';
import { routeNumbers } from './route-numbers.ts';
import type { Recipe3 } from './topics.ts';

const MOST_ATTEMPTS = 40;
/** After this many mazes the best will do. */
const MOST_MAZES = 5;

/** About 3 moves for 10 cells. An odd count lets a route that takes turns start and end with a fact. */
function movesFor({ width, height }: Recipe3): number {
  return Math.max(height + 1, Math.floor((width * height * 3) / 10) | 1);
}

/** Puts a wrong answer beside each of these steps, tightest cell first. Returns the steps left without one. */
function placeRivals(
  board: Board,
  lesson: Lesson,
  sides: number[][],
  route: number[],
  moves: Move[],
  steps: number[],
): number[] {
  const room = (step: number): number => board.emptySides(route[step]).length;
  const waiting = steps.slice();
  const missed: number[] = [];
  while (waiting.length) {
    const step = waiting.sort((one, other) => room(one) - room(other)).shift()!;
    const [from, move] = [moves[step].to, moves[step + 1]];
    const numbers = sides[route[step]].map((side) => board.cells[side]);
    if (move.fact && numbers.some((number) => number && isRival(lesson.rules, from, move.factor, number)))
      continue;
    const groups = wrongAnswers(lesson, from, move).map((group) =>
      group.filter((to) => !isLegal(lesson, from, to)),
    );
    if (!board.placeBeside(route[step], groups)) missed.push(step);
  }
  return missed;
}

function attempt(
  recipe: Recipe3,
  lesson: Lesson,
  sides: number[][],
  dice: Dice,
  length: number,
): { maze: Maze; faults: number } | undefined {
  const { width, height, topic } = recipe;
  const route = routeCells(sides, width, length, dice);
  const moves = route && routeNumbers(lesson, length, dice);
  if (!route || !moves) return undefined;
  const numbers = moves.map((move) => move.to);
  if (!topic.tables.length && lesson.largest > 100 && Math.max(...numbers) <= 100) return undefined;
  if (!topic.facts.every((fact) => moves.some((move) => move.fact === fact))) return undefined;
  const board = new Board(lesson, sides, dice, route, numbers);
  const steps = [...Array(length).keys()].filter((step) =>
    topic.tables.length ? moves[step + 1].fact : dice.below(3),
  );
  const missed = placeRivals(board, lesson, sides, route, moves, steps);
  const legal = (cell: number): number[][] => [lesson.moves[board.cells[cell]].map((move) => move.to)];
  for (const cell of board.tree) {
    if (cell === route.at(-1)) continue;
    board.placeBeside(cell, legal(cell));
    if (!route.includes(cell) && dice.below(2)) board.placeBeside(cell, legal(cell));
  }
  for (let cell = 0; cell < sides.length; cell++)
    if (!board.cells[cell] && !board.place(cell, lesson.numbers)) return undefined;
  const maze = { width, height, rules: lesson.rules, cells: board.cells, route: Uint8Array.from(route) };
  return { maze, faults: topic.tables.length ? missed.length : 0 };
}

/** Nothing if the board has no room for the topic's facts. */
export function generateMaze3(recipe: Recipe3): Maze | undefined {
  const dice = new Dice(encodeRecipe3(recipe));
  const lesson = lessonOf(recipe.topic, dice);
  const sides = sidesOf(recipe.width, recipe.height);
  let best;
  for (
    let attempts = 0, mazes = 0;
    attempts < MOST_ATTEMPTS && mazes < MOST_MAZES && best?.faults !== 0;
    attempts++
  ) {
    const made = attempt(recipe, lesson, sides, dice, movesFor(recipe));
    if (!made) continue;
    mazes++;
    if (!best || made.faults < best.faults) best = made;
  }
  return best?.maze;
}
