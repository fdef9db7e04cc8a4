/** Chooses the numbers of a route: a beam search for the walk that practises most. */
import type { Dice } from './dice.ts';
import type { Lesson, Move } from './lesson.ts';

/** A walk, by its last move. The first of all is a move from nowhere to the start. */
interface Walk {
  move: Move;
  before?: Walk;
  score: number;
  /** How many of its moves went straight back to the number before. */
  returns: number;
}

const BEAM = 32;
const STARTS = 6;
const MOVES_A_RETURN = 14;

const enum Points {
  Fact = 40,
  WantedFact = 150,
  WantedAgain = 90,
  TimesOne = -15,
  FactAgain = -14,
  SecondMoveWithoutFact = -30,
  NumberAgain = -12,
  FactorAgain = -6,
  Return = -40,
  ReturnPastTheShare = -120,
  Chance = 14,
}

function timesMet(walk: Walk, isAlike: (move: Move) => boolean): number {
  let count = 0;
  for (let past: Walk | undefined = walk; past; past = past.before) if (isAlike(past.move)) count++;
  return count;
}

function tablePoints(walk: Walk, { fact, to }: Move, wanted: number[]): number {
  if (!fact) return walk.move.fact ? 0 : Points.SecondMoveWithoutFact;
  const met = timesMet(walk, (past) => past.fact === fact);
  if (met < (wanted[fact] ?? 0)) return met ? Points.WantedAgain : Points.WantedFact;
  return Points.Fact + met * Points.FactAgain + (to === 1 || walk.move.to === 1 ? Points.TimesOne : 0);
}

function plusPoints(walk: Walk, { to, factor }: Move): number {
  return (
    timesMet(walk, (past) => past.to === to) * Points.NumberAgain +
    timesMet(walk, (past) => past.factor === factor) * Points.FactorAgain
  );
}

/** The start and then each move, or nothing if every walk ran out of numbers. `spareReturns` go beyond the usual share. */
export function routeNumbers(
  lesson: Lesson,
  length: number,
  spareReturns: number,
  dice: Dice,
): Move[] | undefined {
  const { numbers, moves, wanted } = lesson;
  const pointsFor = wanted.length ? tablePoints : plusPoints;
  const mostReturns = Math.floor(length / MOVES_A_RETURN) + spareReturns;
  let walks: Walk[] = dice
    .shuffled(numbers.filter((number) => moves[number].some(({ fact }) => fact || !wanted.length)))
    .slice(0, STARTS)
    .map((to) => ({ move: { to, factor: '', fact: 0 }, score: 0, returns: 0 }));
  for (let step = 0; step < length; step++) {
    // Only the best walk to each move goes on, or the beam would fill with near copies of one.
    const best = new Map<Move, Walk>();
    for (const before of walks) {
      for (const move of moves[before.move.to]) {
        let { score, returns } = before;
        score += pointsFor(before, move, wanted) + dice.below(Points.Chance);
        if (move.to === before.before?.move.to)
          score +=
            Points.Return + (wanted.length && returns++ >= mostReturns ? Points.ReturnPastTheShare : 0);
        if (score > (best.get(move)?.score ?? -Infinity)) best.set(move, { move, before, score, returns });
      }
    }
    walks = [...best.values()].sort((one, other) => other.score - one.score).slice(0, BEAM);
  }
  const route: Move[] = [];
  for (let walk: Walk | undefined = walks[0]; walk; walk = walk.before) route.unshift(walk.move);
  return route.length ? route : undefined;
}
