/** Chooses the numbers of a route: a beam search for the walk that practises most. */
import type { Dice } from './dice.ts';
import type { Lesson, Move } from './lesson.ts';

/** A walk, by its last move. The first of all is a move from nowhere to the start. */
interface Walk {
  move: Move;
  before?: Walk;
  score: number;
}

const BEAM = 40;
const STARTS = 4;

const enum Points {
  Fact = 40,
  WantedFact = 60,
  /** Times 1 is no test. */
  TrivialFact = -15,
  Again = -12,
  StraightBack = -60,
  SecondMoveWithoutFact = -30,
  Chance = 14,
}

function pointsFor(lesson: Lesson, walk: Walk, move: Move, hasFacts: boolean): number {
  let met = 0;
  for (let past: Walk | undefined = walk; past; past = past.before)
    if (move.fact ? past.move.fact === move.fact : !hasFacts && past.move.to === move.to) met++;
  let points = met * Points.Again + (move.to === walk.before?.move.to ? Points.StraightBack : 0);
  if (move.fact) {
    if (met < (lesson.wanted.get(move.fact) ?? 0)) points += met ? Points.WantedFact : 2 * Points.WantedFact;
    return points + Points.Fact + (move.fact.startsWith('1x') ? Points.TrivialFact : 0);
  }
  return points + (hasFacts && !walk.move.fact ? Points.SecondMoveWithoutFact : 0);
}

/** The start and then each move, or nothing if every walk ran out of numbers. */
export function routeNumbers(lesson: Lesson, moves: number, dice: Dice): Move[] | undefined {
  const onFacts = lesson.numbers.filter((number) => lesson.moves[number].some((move) => move.fact));
  const hasFacts = onFacts.length > 0;
  let walks: Walk[] = dice
    .shuffled(hasFacts ? onFacts : lesson.numbers)
    .slice(0, STARTS)
    .map((to) => ({ move: { to, factor: '' }, score: 0 }));
  for (let step = 0; step < moves; step++) {
    // Only the best walk to each move goes on, or the beam would fill with near copies of one.
    const best = new Map<Move, Walk>();
    for (const before of walks) {
      for (const move of lesson.moves[before.move.to]) {
        const score = before.score + pointsFor(lesson, before, move, hasFacts) + dice.below(Points.Chance);
        if (score > (best.get(move)?.score ?? -Infinity)) best.set(move, { move, before, score });
      }
    }
    walks = [...best.values()].sort((one, other) => other.score - one.score).slice(0, BEAM);
  }
  const route: Move[] = [];
  for (let walk: Walk | undefined = walks[0]; walk; walk = walk.before) route.unshift(walk.move);
  return route.length ? route : undefined;
}
