/** Generator 3. It searches, so it runs on computers and the page only. Any change to its mazes is a new version. */
import type { Maze } from '../../engine/maze.ts';
import { placeOf } from '../fact-lists.ts';
import { Board } from './board.ts';
import { encodeRecipe3 } from './code.ts';
import { Dice } from './dice.ts';
import { type Lesson, type Move, lessonOf } from './lesson.ts';
import { routeCells, sidesOf } from './route-cells.ts';
import { routeNumbers } from './route-numbers.ts';
import { fillTheRest, growBranches, placeWrongAnswers } from './surroundings.ts';
import { type Recipe3, type Topic, routeLength } from './topics.ts';

const MOST_WALKS = 12;
/** After this many walks, one that meets each chosen fact once will do. */
const WALKS_FOR_TWICE = 3;
const MOST_BOARDS = 60;
/** After this many boards, the one that lacks fewest rivals will do. */
const BOARDS_FOR_RIVALS = 6;
const WANTED_FACT_WEIGHT = 4;

/** 0 if a walk is of no use, 2 if it is all that the topic asks for, and 1 if a chosen fact comes only once. */
function gradeOf(moves: Move[], { tables, facts }: Topic, lesson: Lesson): number {
  if (!tables.length && lesson.largest > 100 && moves.every(({ to }) => to <= 100)) return 0;
  return Math.min(2, ...facts.map(placeOf).map((place) => moves.filter(({ fact }) => fact === place).length));
}

/** Each walk that misses a fact makes the next one freer: more returns, which a lone fact like 12x12 needs, then more moves. */
function bestWalk(topic: Topic, lesson: Lesson, length: number, dice: Dice): Move[] | undefined {
  const modest = { ...lesson, wanted: lesson.wanted.map(() => 1) };
  let best;
  for (let walks = 0; walks < (best ? WALKS_FOR_TWICE : MOST_WALKS); walks++) {
    const longer = length + 2 * Math.floor(walks / WALKS_FOR_TWICE);
    const moves = routeNumbers(walks < WALKS_FOR_TWICE ? lesson : modest, longer, walks, dice);
    const grade = moves ? gradeOf(moves, topic, lesson) : 0;
    if (grade > 1) return moves;
    if (grade) best ??= moves;
  }
  return best;
}

/** Nothing if the board has no room for the topic's facts. */
export function generateMaze3(recipe: Recipe3): Maze | undefined {
  const { topic, width, height } = recipe;
  const dice = new Dice(encodeRecipe3(recipe));
  const length = routeLength(recipe);
  const lesson = lessonOf(topic, length, dice);
  const moves = bestWalk(topic, lesson, length, dice);
  if (!moves) return undefined;
  const sides = sidesOf(width, height);
  let best: Maze | undefined;
  let fewest = Infinity;
  for (let boards = 0; fewest && boards < (best ? BOARDS_FOR_RIVALS : MOST_BOARDS); boards++) {
    const route = routeCells(sides, width, moves.length - 1, dice);
    if (!route) continue;
    const board = new Board(
      lesson,
      sides,
      dice,
      route,
      moves.map(({ to }) => to),
    );
    const missed = placeWrongAnswers(board, moves);
    const lack = missed.reduce((sum, { fact }) => sum + (lesson.wanted[fact] ? WANTED_FACT_WEIGHT : 1), 0);
    if (lack >= fewest) continue;
    growBranches(board);
    if (!fillTheRest(board)) continue;
    best = { width, height, rules: lesson.rules, cells: board.cells, route: Uint8Array.from(route) };
    fewest = lack;
  }
  return best;
}
