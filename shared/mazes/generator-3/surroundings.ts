/** Fills a board round its route: wrong answers first, since they need certain cells, and only then branches. */
import { isRival } from '../facts.ts';
import type { Board } from './board.ts';
import { type Move, wrongAnswers } from './lesson.ts';

/** Tightest cell first. `moves` starts with the move to the start. Returns the facts that got no rival. */
export function placeWrongAnswers(board: Board, moves: Move[]): Move[] {
  const { lesson, route, dice } = board;
  const room = (step: number): number => board.emptySides(route[step]).length;
  const waiting = [...route.keys()]
    .slice(0, -1)
    .filter((step) => (lesson.wanted.length ? moves[step + 1].fact : dice.below(3)));
  const missed: Move[] = [];
  while (waiting.length) {
    const step = waiting.sort((one, other) => room(one) - room(other)).shift()!;
    const [cell, from, move] = [route[step], moves[step].to, moves[step + 1]];
    const hasRival =
      move.fact && board.numbersBeside(cell).some((other) => isRival(lesson.rules, from, move.factor, other));
    if (!hasRival && !board.placeBeside(cell, wrongAnswers(lesson, from, move)) && move.fact)
      missed.push(move);
  }
  return missed;
}

/** The route forks first, and then each branch grows in turn. Half of the time, one goes by a fact if it can. */
export function growBranches(board: Board): void {
  const { lesson, route, dice, cells } = board;
  for (const cell of board.tree) {
    if (cell === route.at(-1)) continue;
    const moves = lesson.moves[cells[cell]];
    const groups = [dice.below(2) ? moves.filter(({ fact }) => fact) : [], moves].map((group) =>
      group.map(({ to }) => to),
    );
    board.placeBeside(cell, groups);
    if (!route.includes(cell) && dice.below(2)) board.placeBeside(cell, groups);
  }
}

/** More wrong answers, and then any numbers. False if some cell can take none. */
export function fillTheRest(board: Board): boolean {
  const { lesson, dice, cells } = board;
  for (const cell of board.tree) {
    const [move] = dice.shuffled(lesson.moves[cells[cell]]);
    if (move && dice.below(2)) board.placeBeside(cell, wrongAnswers(lesson, cells[cell], move));
  }
  return cells.every((number, cell) => number || board.place(cell, lesson.numbers));
}
